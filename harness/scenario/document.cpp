#include "scenario/document.h"

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <charconv>
#include <unordered_set>

#include "support/text.h"

namespace hierax::harness {
namespace {

Value typed_scalar(const std::string& text) {
  if (text == "true" || text == "false") return text == "true";
  if (text.find_first_not_of("-+.0123456789eE") != std::string::npos) return text;
  const char* end = text.data() + text.size();
  if (std::int64_t integer = 0; std::from_chars(text.data(), end, integer) == std::from_chars_result{end, {}}) {
    return integer;
  }
  const std::optional<double> number = read_decimal(text);
  return number ? Value(*number) : Value(text);
}

// yaml-cpp knows no lone CR, and without an end marker it lets an open quote swallow the rest of the file.
std::string for_yaml_cpp(std::string_view text) {
  const bool is_utf16 = text.find('\0') != std::string_view::npos;
  if (is_utf16) return std::string(text);
  const std::string lines = replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n");
  return lines + (lines.ends_with('\n') ? "...\n" : "\n...\n");
}

}  // namespace

void check_format(std::string_view format, const Position& position, int newest) {
  for (int version = 1; version <= newest; ++version) {
    if (format == std::to_string(version)) return;
  }
  throw ConfigError(fmt::format("this file has format {}, but this hierax-conform reads format {}; a newer format "
                                "needs a newer hierax-conform",
                                format, newest),
                    position);
}

class Document::Builder {
 public:
  Builder(std::string path, std::size_t text_size) : path_(std::move(path)), budget_(text_size * 100 + 1'000'000) {}

  Document build(const YAML::Node& node, int line, int depth) {
    constexpr int max_depth = 200;
    Document document;
    document.position_ = {path_, line};
    document.start_ = {node.Mark().line, node.Mark().column};
    document.is_flow_ = node.Style() == YAML::EmitterStyle::Flow;
    // Aliases can multiply, or lead back to their own anchor.
    const std::size_t cost = sizeof(Document) + (node.IsScalar() ? node.Scalar().size() : 0);
    if (depth > max_depth || cost > budget_) document.fail("nested too deeply, or its aliases expand too far");
    budget_ -= cost;
    if (node.IsScalar()) {
      document.shape_ = node.Tag() == "?" ? Shape::plain : Shape::quoted;
      document.text_ = node.Scalar();
    } else if (node.IsSequence()) {
      document.shape_ = Shape::list;
      for (const YAML::Node& item : node) document.children_.push_back(build(item, item.Mark().line + 1, depth + 1));
    } else if (node.IsMap()) {
      document.shape_ = Shape::map;
      add_fields(document, node, depth);
    }
    return document;
  }

 private:
  void add_fields(Document& document, const YAML::Node& node, int depth) {
    std::unordered_set<std::string> seen;
    for (const auto& entry : node) {
      Document field = build(entry.second, entry.first.Mark().line + 1, depth + 1);
      if (!entry.first.IsScalar()) field.fail("a field's name must be text; put it in quotes");
      field.name_ = entry.first.Scalar();
      field.name_start_ = {entry.first.Mark().line, entry.first.Mark().column};
      if (!seen.insert(field.name_).second) field.fail(fmt::format("'{}' is given twice", field.name_));
      document.children_.push_back(std::move(field));
    }
  }

  std::string path_;
  std::size_t budget_;
};

Document Document::parse(std::string_view text, const std::string& path) {
  try {
    const std::vector<YAML::Node> documents = YAML::LoadAll(for_yaml_cpp(text));
    for (std::size_t index = 1; index < documents.size(); ++index) {
      if (documents[index].IsNull()) continue;
      throw ConfigError("a second YAML document would be ignored", {path, documents[index].Mark().line + 1});
    }
    return Builder(path, text.size()).build(documents.empty() ? YAML::Node() : documents.front(), 1, 0);
  } catch (const YAML::Exception& error) {
    throw ConfigError(fmt::format("not valid YAML: {}", error.msg), {path, error.mark.line + 1});
  }
}

Document Document::read_versioned(std::string_view text, const std::string& path,
                                  std::initializer_list<std::string_view> names, int newest) {
  Document document = parse(text, path);
  // A newer file may have fields that we do not know, and its version is the better complaint.
  if (const Document* format = document.find("format")) check_format(format->text(), format->position(), newest);
  document.allow_only(names);
  document.at("format");
  return document;
}

const std::string& Document::text() const {
  if (is_null()) fail_shape("text (put quotes around null, ~ and the empty string)");
  if (!is_text()) fail_shape("text (put quotes around text that holds brackets, braces or ': ')");
  return text_;
}

std::vector<std::string> Document::texts() const {
  std::vector<std::string> all;
  for (const Document& item : items()) all.push_back(item.text());
  return all;
}

const std::vector<Document>& Document::items() const {
  if (shape_ != Shape::list) fail_shape("a list");
  return children_;
}

const std::vector<Document>& Document::fields() const {
  if (shape_ != Shape::map) fail_shape("a mapping");
  return children_;
}

Value Document::to_value() const {
  if (shape_ == Shape::list) {
    Array elements;
    for (const Document& item : children_) elements.push_back(item.to_value());
    return elements;
  }
  if (shape_ == Shape::map) {
    Hash entries;
    for (const Document& field : children_) entries.set(field.name_, field.to_value());
    return entries;
  }
  if (is_null()) return {};
  return shape_ == Shape::plain ? typed_scalar(text_) : Value(text_);
}

void Document::allow_only(std::initializer_list<std::string_view> names) const {
  for (const Document& field : fields()) {
    if (std::ranges::find(names, field.name_) != names.end()) continue;
    field.fail(fmt::format("unknown field '{}'; the fields here are {}", field.name_,
                           join(std::vector<std::string>(names.begin(), names.end()), ", ")));
  }
}

const Document* Document::find(std::string_view name) const {
  const auto found = std::ranges::find(fields(), name, &Document::name_);
  return found != children_.end() ? &*found : nullptr;
}

const Document& Document::at(std::string_view name) const {
  const Document* field = find(name);
  if (field == nullptr) fail(fmt::format("the field '{}' is missing", name));
  return *field;
}

std::size_t Document::choice(const std::vector<std::string>& names) const {
  const auto found = std::ranges::find(names, text());
  if (found == names.end()) fail_shape(fmt::format("one of {}, not '{}'", join(names, ", "), text_));
  return static_cast<std::size_t>(found - names.begin());
}

void Document::fail(const std::string& message) const {
  throw ConfigError(message, position_);
}

void Document::fail_shape(std::string_view wanted) const {
  fail(name_.empty() ? fmt::format("expected {}", wanted) : fmt::format("'{}' must be {}", name_, wanted));
}

}  // namespace hierax::harness
