#include "fleet/model/document.h"

#include <algorithm>

#include "fleet/check/file_scan.h"
#include "formats/json.h"
#include "formats/yaml.h"
#include "ruby/inspect.h"
#include "support/os/file.h"
#include "support/text.h"
#include "support/utf16.h"

namespace hierax::fleet {

Value parse_document(std::string_view bytes, const std::string& path, const Limits& limits, Symbols symbols) {
  if (bytes.starts_with(byte_order_mark)) bytes.remove_prefix(byte_order_mark.size());
  const formats::Source source{.bytes = bytes, .path = path, .limits = limits};
  const auto as_yaml = [&] {
    return formats::parse_yaml(source, {.permit_symbols = symbols == Symbols::permitted}).value_or(Value());
  };
  if (path.ends_with(".json")) return formats::parse_json(source);
  if (path.ends_with(".yaml") || path.ends_with(".yml")) return as_yaml();
  try {
    return formats::parse_json(source);
  } catch (const BackendError&) {
    return as_yaml();
  }
}

std::string read_bytes(const std::string& path, const Limits& limits, const Files& files) {
  return as_utf8(files ? files->read(path, limits) : os::read_file_or_pipe(path, limits), path);
}

Value read_document(const std::string& path, const Limits& limits, const Files& files, Symbols symbols) {
  return parse_document(read_bytes(path, limits, files), path, limits, symbols);
}

Field::Field(std::string name, Value value, Position position)
    : name_(std::move(name)), value_(std::move(value)), position_(std::move(position)) {}

Field Field::of_file(const std::string& path, std::string_view what, std::size_t newest_format, const Files& files) {
  Field file(fmt::format("the {}", what), {}, {path, 1});
  try {
    const std::string bytes = read_bytes(path, {}, files);
    file.value_ = parse_document(bytes, path);
    for (const DuplicateKey& duplicate : scan_file(bytes, path, {}).duplicates) {
      throw ConfigError(fmt::format("'{}' is already set on line {}", duplicate.name, duplicate.earlier_line),
                        {path, duplicate.line});
    }
  } catch (const Error& error) {
    throw ConfigError(error.message(), error.position(), error.details());
  }
  const std::optional<Field> format = file.member("format");
  if (!format) file.refuse(fmt::format("{} must start with 'format: {}'", file.name_, newest_format));
  if (format->positive_integer() > newest_format) {
    format->refuse(fmt::format("{} has format {}, but this hierax reads up to {}; upgrade hierax", file.name_,
                               format->value_.as_integer(), newest_format));
  }
  return file;
}

const std::string& Field::text() const {
  if (!value_.is_string()) refuse_type("a string");
  return value_.as_string();
}

std::size_t Field::positive_integer() const {
  if (!value_.is_integer() || value_.as_integer() < 1) refuse(fmt::format("{} must be a whole number from 1", name_));
  return static_cast<std::size_t>(value_.as_integer());
}

std::vector<std::string> Field::texts() const {
  if (!value_.is_array()) return {text()};
  std::vector<std::string> all;
  for (const Field& element : elements()) all.push_back(element.text());
  return all;
}

const Hash& Field::hash() const {
  static const Hash none;
  if (value_.is_undef()) return none;
  if (!value_.is_hash()) refuse_type("a hash");
  return value_.as_hash();
}

std::vector<Field> Field::elements() const {
  std::vector<Field> fields;
  if (value_.is_undef()) return fields;
  if (!value_.is_array()) refuse_type("a list");
  for (const Value& element : value_.as_array()) {
    fields.push_back({fmt::format("an entry of {}", name_), element, {position_.path, element.line()}});
  }
  return fields;
}

std::vector<Field> Field::members() const {
  std::vector<Field> fields;
  for (const auto& [key, value] : hash()) fields.push_back({ruby::to_s(key), value, {position_.path, key.line()}});
  return fields;
}

std::optional<Field> Field::member(std::string_view name) const {
  const Hash::Entry* entry = hash().find_entry(name);
  if (entry == nullptr) return std::nullopt;
  return Field(std::string(name), entry->value, {position_.path, entry->key.line()});
}

Field Field::required(std::string_view name) const {
  std::optional<Field> found = member(name);
  if (!found) refuse(fmt::format("{} lacks the field '{}'", name_, name));
  return std::move(*found);
}

void Field::allow_only(std::initializer_list<std::string_view> names) const {
  for (const Field& field : members()) {
    if (std::ranges::find(names, field.name_) != names.end()) continue;
    field.refuse(fmt::format("unknown field '{}' in {}; the fields are {}", field.name_, name_,
                             join({names.begin(), names.end()}, ", ")));
  }
}

void Field::refuse(const std::string& problem) const {
  throw ConfigError(problem, position_);
}

void Field::refuse_type(std::string_view expected) const {
  refuse(fmt::format("{} must be {}, not {}", name_, expected, value_.type_name()));
}

}  // namespace hierax::fleet
