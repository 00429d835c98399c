#include <charconv>
#include <utility>

#include "fuzz/case.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

// `␣` is a space that separates nothing, and `¤` with two hexadecimal digits is that byte.
std::string decode_marks(std::string_view marked) {
  constexpr std::string_view byte_mark = "¤";
  constexpr std::size_t digits = 2;
  std::string text = replace_all(marked, "␣", " ");
  for (std::size_t at = 0; (at = text.find(byte_mark, at)) != std::string::npos; ++at) {
    const std::string code = text.substr(at + byte_mark.size(), digits);
    unsigned byte = 0;
    std::from_chars(code.data(), code.data() + code.size(), byte, 16);
    text.replace(at, byte_mark.size() + digits, 1, static_cast<char>(byte));
  }
  return text;
}

Words words_of(std::string_view line) {
  Words words;
  for (const std::string& word : split(line, ' ')) {
    if (!word.empty()) words.push_back(word == "∅" ? "" : decode_marks(word));
  }
  return words;
}

/// A data file that is put together from single entries, in the syntax that YAML, JSON and HOCON share.
struct DataFile {
  Words members;
  Words options;

  std::string text(std::string_view path) const {
    Words entries = members;
    if (!options.empty()) entries.push_back(fmt::format("\"lookup_options\": {{\n  {}\n  }}", join(options, ",\n  ")));
    return path.ends_with(".json") ? fmt::format("{{\n{}\n}}\n", join(entries, ",\n")) : join(entries, "\n") + '\n';
  }
};

class ScriptReader {
 public:
  void read(const std::string& line) {
    const std::string directive = line.substr(0, line.find(' '));
    const std::string_view rest = std::string_view(line).substr(directive.size());
    if (directive == "@lookup") {
      case_.lookups.push_back(words_of(rest));
    } else if (directive == "@settings") {
      case_.settings = words_of(rest);
    } else if (directive == "@file") {
      open_file_ = &(case_.tree[words_of(rest).at(0)] = {}).content;
      return;
    } else if (directive == "@link") {
      const Words paths = words_of(rest);
      case_.tree[paths.at(0)] = {TreeEntry::Kind::link, paths.at(1)};
    } else if (directive == "@folder") {
      case_.tree[words_of(rest).at(0)] = {TreeEntry::Kind::folder, ""};
    } else if (directive == "@member" || directive == "@option") {
      const std::size_t path_end = rest.find(' ', 1);
      DataFile& file = data_files_[decode_marks(trim(rest.substr(0, path_end)))];
      (directive == "@member" ? file.members : file.options).push_back(decode_marks(trim(rest.substr(path_end))));
    } else {
      return add_line(line);
    }
    open_file_ = nullptr;
  }

  FuzzCase finish() && {
    for (const auto& [path, file] : data_files_) case_.tree.try_emplace(path, TreeEntry{.content = file.text(path)});
    return std::move(case_);
  }

 private:
  // `∎` ends a file there, without a line feed.
  void add_line(const std::string& line) {
    constexpr std::string_view end_mark = "∎";
    if (open_file_ == nullptr) {
      if (!trim(line).empty()) throw ArgumentError(fmt::format("'{}' is outside any @file", line));
    } else if (const std::size_t end = line.find(end_mark); end != std::string::npos) {
      *std::exchange(open_file_, nullptr) += decode_marks(line.substr(0, end));
    } else {
      *open_file_ += decode_marks(line) + '\n';
    }
  }

  FuzzCase case_;
  std::map<std::string, DataFile> data_files_;
  std::string* open_file_ = nullptr;
};

}  // namespace

FuzzCase FuzzCase::from_script(std::string_view script) {
  ScriptReader reader;
  for (const std::string& line : split(script, '\n')) reader.read(line);
  return std::move(reader).finish();
}

}  // namespace hierax::harness
