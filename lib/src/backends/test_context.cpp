#include <algorithm>

#include "hierax/error.h"
#include "hierax/testing.h"
#include "support/os/file.h"
#include "support/stack.h"
#include "support/text.h"
#include "value/template.h"

namespace hierax {

std::string TestContext::interpolate_text(const Value& text) const {
  std::string result;
  for (const Template::Part& part : text.as_template().parts()) {
    const auto found = interpolations.find(std::string(part.written));
    if (found == interpolations.end()) {
      throw InterpolationError(fmt::format("the test gives no value for '{}'", part.written));
    }
    result.append(part.text_before).append(found->second);
  }
  return result.append(text.as_template().rest());
}

Value TestContext::interpolate(const Value& value) {
  if (!value.contains_interpolation()) return value;
  check_stack_room();
  if (value.is_string()) return Value(interpolate_text(value)).marked(value.marks());
  if (value.is_array()) {
    Array elements = value.as_array();
    for (Value& element : elements) element = interpolate(element);
    return elements;
  }
  if (!value.is_hash()) return value;
  Hash entries;
  for (const Hash::Entry& entry : value.as_hash()) entries.set(interpolate(entry.key), interpolate(entry.value));
  return entries;
}

std::optional<Value> TestContext::cached_value(const Value& key) const {
  const Value* value = cache_.find(key);
  return value == nullptr ? std::nullopt : std::optional(*value);
}

std::optional<std::string> TestContext::read(const std::string& path) const {
  if (const auto file = files.find(path); file != files.end()) return file->second;
  if (!os::stamp_of(path).exists()) return std::nullopt;
  try {
    return os::read_file(path, site_limits);
  } catch (const IoError& error) {
    throw BackendError(error.message(), error.position());
  }
}

std::optional<std::string> TestContext::read_included_file(const std::string& path) {
  return files_read_[path] = read(path);
}

Value TestContext::cached_file_data(const std::string& path, const FileParser& parse, std::string_view variant) {
  const std::pair key(path, std::string(variant));
  const auto is_unchanged = [&](const auto& file) { return read(file.first) == file.second; };
  const auto known = parsed_.find(key);
  if (known != parsed_.end() && std::ranges::all_of(known->second.first, is_unchanged)) return known->second.second;

  files_read_.clear();
  const std::optional<std::string> bytes = read_included_file(path);
  if (!bytes) throw BackendError("cannot read: there is no such file", {path});
  ++parse_count;
  Value value = parse(*bytes);
  parsed_[key] = {files_read_, value};
  return value;
}

}  // namespace hierax
