#include "hierax/render.h"

#include <algorithm>
#include <array>
#include <ostream>

#include "formats/json_writer.h"
#include "formats/lines.h"
#include "formats/yaml/writer.h"
#include "hierax/error.h"
#include "ruby/inspect.h"
#include "support/text.h"

namespace hierax {
namespace {

// In the order of RenderFormat.
constexpr std::array<std::string_view, 11> format_names{
    "s", "json", "yaml", "console", "flat", "rich_data_json", "binary", "dot", "pson", "msgpack", "rich_data_msgpack"};
constexpr std::string_view usable_formats = "s, json, yaml, console, flat or rich_data_json";

std::string lines_or_pretty_json(std::optional<std::string> lines, const Value& value) {
  if (lines) return std::move(*lines);
  formats::check_ruby_json_depth(value);
  return formats::to_pretty_json(value);
}

std::string render_text(const Value& value, RenderFormat format) {
  switch (format) {
    case RenderFormat::s: return ruby::to_s(value);
    case RenderFormat::yaml: return formats::to_yaml(value);
    case RenderFormat::json:
    case RenderFormat::rich_data_json: formats::check_ruby_json_depth(value); return formats::to_json(value);
    case RenderFormat::console: return lines_or_pretty_json(formats::to_console_lines(value), value);
    case RenderFormat::flat: return lines_or_pretty_json(formats::to_flat_lines(value), value);
    default:
      throw RenderError(fmt::format("Puppet cannot print a lookup's result as {}; use {}",
                                    format_names.at(static_cast<std::size_t>(format)), usable_formats));
  }
}

}  // namespace

RenderFormat parse_render_format(std::string_view name) {
  const auto* found = std::ranges::find(format_names, name);
  if (found != format_names.end()) return static_cast<RenderFormat>(found - format_names.begin());
  throw ArgumentError(fmt::format("unknown rendering format '{}'; use {}", name, usable_formats));
}

std::string render(const Value& value, RenderFormat format) {
  std::string text = render_text(value, format);
  if (!text.ends_with('\n')) text += '\n';
  return text;
}

std::ostream& operator<<(std::ostream& stream, const Value& value) {
  return stream << ruby::inspect(value);
}

}  // namespace hierax
