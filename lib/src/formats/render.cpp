#include "hierax/render.h"

#include <algorithm>
#include <ostream>

#include "formats/json.h"
#include "formats/json_writer.h"
#include "formats/yaml/writer.h"
#include "hierax/error.h"
#include "ruby/inspect.h"
#include "support/text.h"

namespace hierax {
namespace {

/// Levels of arrays and objects in the JSON, where a key or a Sensitive is a string whatever it holds.
bool is_deeper_in_json(const Value& value, std::size_t levels) {
  if (value.depth() <= levels || value.is_sensitive()) return false;
  if (levels == 0) return true;
  const auto is_deeper = [&](const Value& member) { return is_deeper_in_json(member, levels - 1); };
  return value.is_array() ? std::ranges::any_of(value.as_array(), is_deeper)
                          : std::ranges::any_of(value.as_hash(), is_deeper, &Hash::Entry::value);
}

std::string render_json(const Value& value) {
  if (is_deeper_in_json(value, formats::deepest_ruby_json)) {
    throw RenderError(fmt::format("nested too deeply: Puppet writes {} levels of JSON", formats::deepest_ruby_json));
  }
  return formats::to_json(value);
}

}  // namespace

RenderFormat parse_render_format(std::string_view name) {
  if (name == "s") return RenderFormat::s;
  if (name == "json") return RenderFormat::json;
  if (name == "yaml") return RenderFormat::yaml;
  throw ArgumentError(fmt::format("unknown rendering format '{}'; the formats are s, json and yaml", name));
}

std::string render(const Value& value, RenderFormat format) {
  std::string text = format == RenderFormat::json   ? render_json(value)
                     : format == RenderFormat::yaml ? formats::to_yaml(value)
                                                    : ruby::to_s(value);
  if (!text.ends_with('\n')) text += '\n';
  return text;
}

std::ostream& operator<<(std::ostream& stream, const Value& value) {
  return stream << ruby::inspect(value);
}

}  // namespace hierax
