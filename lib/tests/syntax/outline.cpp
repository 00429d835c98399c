// For scripts/check-manifests: reads paths from standard input, and prints what each file defines or that it is
// refused.
#include <algorithm>
#include <ctime>
#include <iostream>
#include <string>
#include <vector>

#include "support/file_system/file_system.h"
#include "support/text.h"
#include "syntax/parse.h"

namespace {

using hierax::syntax::Form;

// A parameter's name has ":" after it for a type, and "=" for a default.
std::string outline(const hierax::syntax::Node& definition) {
  std::vector<std::string> names;
  for (const auto* parameter : definition.parameters()) {
    names.push_back(fmt::format("{}{}{}", parameter->text, (*parameter)[0].is(Form::absent) ? "" : ":",
                                (*parameter)[1].is(Form::absent) ? "" : "="));
  }
  return fmt::format("{}({})", definition.text, hierax::join(names, ","));
}

hierax::syntax::Source read_source(const std::string& path) {
  return {hierax::disk_files()->read(path, {}), path};
}

std::unique_ptr<const hierax::syntax::Tree> parse(const hierax::syntax::Source& source) {
  return source.path.ends_with(".epp") ? parse_template(source) : parse_manifest(source);
}

// As on Puppet's side, the files are read before the clock starts.
void report_speed(const std::vector<std::string>& paths) {
  std::vector<hierax::syntax::Source> sources(paths.size());
  std::ranges::transform(paths, sources.begin(), read_source);
  std::size_t bytes = 0;
  const std::clock_t started = std::clock();
  for (const auto& source : sources) bytes += parse(source)->source().size();
  std::cerr << fmt::format("hierax parsed and validated {} files of {} bytes in {:.3f} s of CPU\n", paths.size(), bytes,
                           static_cast<double>(std::clock() - started) / CLOCKS_PER_SEC);
}

std::string verdict(const std::string& path) {
  const auto tree = parse(read_source(path));
  if (!tree->errors().empty()) return fmt::format("refused {}", hierax::one_line(tree->errors().front().what()));
  std::vector<std::string> outlines;
  for (const auto* definition : tree->definitions()) {
    if (definition->form <= Form::function) outlines.push_back(outline(*definition));
  }
  std::ranges::sort(outlines);
  return fmt::format("accepted {}", hierax::join(outlines, " "));
}

}  // namespace

int main() {
  std::vector<std::string> accepted;
  for (std::string path; std::getline(std::cin, path);) {
    try {
      const std::string line = verdict(path);
      std::cout << line << '\n';
      if (line.starts_with("accepted") && !path.starts_with("mutants/")) accepted.push_back(path);
    } catch (const std::exception& error) {
      std::cout << "failed " << error.what() << '\n';
    }
  }
  report_speed(accepted);
}
