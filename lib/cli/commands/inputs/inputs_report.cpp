#include "cli/commands/inputs/inputs_report.h"

#include <algorithm>
#include <filesystem>

#include "cli/common/program.h"
#include "formats/json_safe.h"
#include "formats/json_writer.h"
#include "support/text.h"

namespace hierax::cli {
namespace {

using InputOrigin = InputProvenance::Origin;

/// A file under the working directory is named from there.
Position from_working_directory(Position position) {
  static const std::string folder = std::filesystem::current_path() / "";
  if (position.path.starts_with(folder)) position.path.erase(0, folder.size());
  return position;
}

std::string origin_line(const InputOrigin& origin) {
  std::vector<std::string> notes;
  if (origin.kind == InputOrigin::Kind::interpolation) notes.push_back(fmt::format("key {}", origin.key));
  if (!origin.level.empty()) notes.push_back(fmt::format("level \"{}\"", origin.level));
  if (!origin.function.empty()) notes.push_back(origin.function);
  if (origin.secret) notes.emplace_back("secret");
  if (!origin.used) notes.emplace_back("overridden");
  return fmt::format("{} {}{}", to_string(origin.kind), from_working_directory(origin.position).to_string(),
                     notes.empty() ? "" : fmt::format(" ({})", join(notes, ", ")));
}

Hash provenance_record(const InputProvenance& input) {
  Array sources;
  for (const InputOrigin& origin : input.origins) {
    Hash source{{"kind", to_string(origin.kind)}, {"file", json_safe(from_working_directory(origin.position).path)},
                {"line", origin.position.line},   {"key", json_safe(origin.key)},
                {"secret", origin.secret},        {"used", origin.used}};
    if (!origin.level.empty()) source.set("level", json_safe(origin.level));
    if (!origin.function.empty()) source.set("function", json_safe(origin.function));
    sources.emplace_back(std::move(source));
  }
  return {{"name", input.name}, {"type", input.type}, {"sensitive", input.sensitive}, {"sources", std::move(sources)}};
}

}  // namespace

void InputsReport::add(const std::string& node, Compilation compilation) {
  ++nodes_;
  if (compilation.refusals.empty()) ++valid_nodes_;
  inputs_ = compilation.inputs.size();
  for (const Refusal& refusal : compilation.refusals) {
    refusals_[{{from_working_directory(refusal.position), refusal.message}, refusal.rule}].push_back(node);
  }
  for (const Warning& warning : compilation.warnings) {
    warnings_[{from_working_directory(warning.position), warning.message}].push_back(node);
  }
  if (explain_) provenance_.emplace_back(node, std::move(compilation.inputs));
}

void InputsReport::add_error(const std::string& node, const Error& error) {
  ++nodes_;
  errors_[{from_working_directory(error.position()), error.message()}].push_back(node);
}

int InputsReport::exit_status() const {
  if (!errors_.empty()) return exit_error;
  return refusals_.empty() ? exit_success : exit_negative;
}

std::string InputsReport::on_nodes(const Nodes& nodes) const {
  constexpr std::size_t most_named = 10;
  if (!fleet_) return "";
  const std::size_t named = std::min(nodes.size(), most_named);
  return fmt::format(" ({}: {}{}", count_of(nodes.size(), "node"),
                     join({nodes.begin(), nodes.begin() + static_cast<std::ptrdiff_t>(named)}, ", "),
                     named < nodes.size() ? ", ...)" : ")");
}

std::string InputsReport::explanation() const {
  std::string text;
  const std::string_view indent = fleet_ ? "  " : "";
  for (const auto& [node, inputs] : provenance_) {
    if (fleet_) text += one_line(node) + '\n';
    for (const InputProvenance& input : inputs) {
      text +=
          fmt::format("{}{}: {}{}", indent, input.name, one_line(input.type), input.sensitive ? ", sensitive\n" : "\n");
      if (input.origins.empty()) text += fmt::format("{}  no source\n", indent);
      for (const InputOrigin& origin : input.origins)
        text += fmt::format("{}  {}\n", indent, one_line(origin_line(origin)));
    }
  }
  return text;
}

std::string InputsReport::summary() const {
  if (exit_status() == exit_success) {
    return fmt::format("Valid: {}{}.\n", count_of(inputs_, "input"), fleet_ ? " on " + count_of(nodes_, "node") : "");
  }
  return fmt::format("Failed: {}{}{}.\n", count_of(refusals_.size(), "refusal"),
                     errors_.empty() ? "" : " and " + count_of(errors_.size(), "error"),
                     fleet_ ? fmt::format(" on {} of {}", nodes_ - valid_nodes_, count_of(nodes_, "node")) : "");
}

void InputsReport::print_text() const {
  const auto report = [this](std::string_view severity, const Note& note, std::string_view rule, const Nodes& nodes) {
    const std::string place = note.first.to_string();
    print_diagnostic(printable(one_line(fmt::format("{}: {}: {}{}{}", place.empty() ? "hierax" : place, severity,
                                                    note.second, rule, on_nodes(nodes)))) +
                     '\n');
  };
  print(printable(explanation()));
  for (const auto& [note, nodes] : warnings_) report("warning", note, "", nodes);
  for (const auto& [refusal, nodes] : refusals_) {
    report("error", refusal.first, fmt::format(" [{}]", to_string(refusal.second)), nodes);
  }
  for (const auto& [note, nodes] : errors_) report("error", note, "", nodes);
  (exit_status() == exit_success ? print : print_diagnostic)(summary());
}

Value InputsReport::record(const Note& note, const Nodes& nodes, Hash fields) const {
  fields.set("file", json_safe(note.first.path));
  fields.set("line", note.first.line);
  fields.set("message", json_safe(note.second));
  if (!fleet_) return fields;
  Array names;
  for (const std::string& node : nodes) names.push_back(json_safe(node));
  fields.set("nodes", std::move(names));
  return fields;
}

void InputsReport::print_json() const {
  Array refusals;
  for (const auto& [refusal, nodes] : refusals_) {
    refusals.push_back(record(refusal.first, nodes, {{"rule", to_string(refusal.second)}}));
  }
  const auto records = [this](const std::map<Note, Nodes>& notes) {
    Array all;
    for (const auto& [note, nodes] : notes) all.push_back(record(note, nodes));
    return all;
  };
  Hash report{{"valid", exit_status() == exit_success},
              {"refusals", std::move(refusals)},
              {"errors", records(errors_)},
              {"warnings", records(warnings_)}};
  if (fleet_) report.set("nodes", nodes_);
  Array explained;
  for (const auto& [node, inputs] : provenance_) {
    for (const InputProvenance& input : inputs) {
      Hash fields = provenance_record(input);
      if (fleet_) fields.set("node", json_safe(node));
      explained.emplace_back(std::move(fields));
    }
  }
  if (explain_) report.set("inputs", std::move(explained));
  print(formats::to_pretty_json(std::move(report)) + '\n');
}

}  // namespace hierax::cli
