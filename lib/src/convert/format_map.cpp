#include "convert/format_map.h"

#include <algorithm>
#include <array>
#include <utility>

#include "types/matching/assignable.h"
#include "types/matching/infer.h"
#include "types/type_value.h"

namespace hierax::types {
namespace {

Format simple_format(Kind kind, char letter) {
  Format format{.type = plain(kind), .directive = {.letter = letter}};
  if (kind == Kind::array || kind == Kind::hash) format.element_formats = default_element_formats();
  return format;
}

const FormatMap& default_formats() {
  static const FormatMap formats{simple_format(Kind::object, 'p'),  simple_format(Kind::floating, 'f'),
                                 simple_format(Kind::numeric, 'd'), simple_format(Kind::array, 'a'),
                                 simple_format(Kind::hash, 'h'),    simple_format(Kind::binary, 'B'),
                                 simple_format(Kind::any, 's')};
  return formats;
}

FormatMap read_formats(const Hash& given, const Limits& limits) {
  FormatMap formats;
  for (const auto& [type, entry] : given) {
    const Value settings = entry.is_hash() ? entry : Hash{{"format", entry}};
    const Value directive = entry_or_undef(settings, "format");
    if (directive.is_undef()) fail("the formats for a collection need the key 'format'");
    Format format{.type = as_type(type), .directive = Directive::parse(directive.as_string(), limits)};
    for (const auto& [name, setting] : settings.as_hash()) {
      if (name == "separator") format.separator = setting.as_string();
      if (name == "separator2") format.key_separator = setting.as_string();
      if (name == "string_formats") {
        format.element_formats = std::make_shared<FormatMap>(read_formats(setting.as_hash(), limits));
      }
    }
    formats.push_back(std::move(format));
  }
  return formats;
}

// Orders two types when neither includes the other: the lower rank goes first. 0 means that a type has no rank.
int rank_of(const Node& type) {
  constexpr std::array ranked{Kind::structure, Kind::hash,        Kind::tuple, Kind::array,
                              Kind::pattern,   Kind::enumeration, Kind::string};
  const auto* found = std::ranges::find(ranked, type.kind);
  return found == ranked.end() ? 0 : static_cast<int>(found - ranked.begin()) + 1;
}

bool may_precede(const Node& left, const Node& right) {
  const bool narrower = assignable(right, left);
  if (narrower != assignable(left, right)) return narrower;
  if (rank_of(left) == 0 || rank_of(right) == 0) return type_text(left) <= type_text(right);
  return rank_of(left) <= rank_of(right);
}

// The comparison is not transitive, so the outcome depends on the algorithm. Ruby's is glibc's merge sort.
FormatMap sorted_formats(const FormatMap& formats) {
  if (formats.size() <= 1) return formats;
  const auto middle = formats.begin() + static_cast<std::ptrdiff_t>(formats.size() / 2);
  const FormatMap first = sorted_formats({formats.begin(), middle});
  const FormatMap second = sorted_formats({middle, formats.end()});
  FormatMap sorted;
  auto left = first.begin();
  auto right = second.begin();
  while (left != first.end() || right != second.end()) {
    const bool takes_left = right == second.end() || (left != first.end() && may_precede(*left->type, *right->type));
    sorted.push_back(takes_left ? *left++ : *right++);
  }
  return sorted;
}

// A given format replaces the defaults for narrower types, and inherits from the default for the same type.
FormatMap merged_formats(FormatMap merged, const FormatMap& given) {
  std::erase_if(merged, [&](const Format& standard) {
    return std::ranges::any_of(given, [&](const Format& format) {
      return *format.type != *standard.type && assignable(*format.type, *standard.type);
    });
  });
  for (const Format& format : given) {
    const auto same = std::ranges::find_if(merged, [&](const Format& other) { return *other.type == *format.type; });
    if (same == merged.end()) {
      merged.push_back(format);
      continue;
    }
    const auto inherited = std::exchange(*same, format).element_formats;
    if (!format.element_formats) {
      same->element_formats = inherited;
    } else if (inherited) {
      same->element_formats = std::make_shared<FormatMap>(merged_formats(*inherited, *format.element_formats));
    }
  }
  return sorted_formats(merged);
}

// A shortcut for the default formats. Without it, a collection's type is inferred again at each of its levels.
std::optional<bool> takes_at_a_glance(const Node& type, const Value& value) {
  if (type.kind == Kind::any) return true;
  if (!value.is_array() && !value.is_hash()) return std::nullopt;
  if (std::ranges::none_of(default_formats(), [&](const Format& format) { return *format.type == type; })) {
    return std::nullopt;
  }
  return type.kind == (value.is_array() ? Kind::array : Kind::hash);
}

}  // namespace

FormatMap formats_for(const Value& value, const Value& given, const Limits& limits) {
  if (given.is_hash()) return merged_formats(default_formats(), read_formats(given.as_hash(), limits));
  if (!given.is_string()) return default_formats();
  const bool is_collection = value.is_array() || value.is_hash();
  const NodePtr type = is_collection ? plain(value.is_array() ? Kind::array : Kind::hash) : infer_detailed(value);
  return merged_formats(default_formats(), {{.type = type, .directive = Directive::parse(given.as_string(), limits)}});
}

const std::shared_ptr<const FormatMap>& default_element_formats() {
  static const auto formats =
      std::make_shared<const FormatMap>(FormatMap{{.type = plain(Kind::any), .directive = {.letter = 'p'}}});
  return formats;
}

const Format& format_of(const Value& value, const FormatMap& formats) {
  NodePtr type;
  for (const Format& format : formats) {
    const auto takes = takes_at_a_glance(*format.type, value);
    if (!takes && !type) type = infer_detailed(value);
    if (takes ? *takes : assignable(*format.type, *type)) return format;
  }
  return default_formats().back();
}

}  // namespace hierax::types
