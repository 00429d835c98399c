#include "convert/stringify.h"

#include "convert/format_map.h"
#include "rich/support.h"
#include "support/stack.h"
#include "types/object.h"

namespace hierax::types {
namespace {

// Where a value stands in the collections around it.
struct Placement {
  std::size_t level = 0;
  bool indenting = false;  // the collection around it has the # flag
  bool in_array = false;

  std::string margin() const { return '\n' + std::string(level * 2, ' '); }
  // An indented collection starts a line of its own inside an array, but follows its key inside a hash.
  std::string opening(const Directive& directive) const {
    return in_array && (indenting || directive.has_flag('#')) ? margin() : "";
  }
};

bool is_array_or_hash(const Value& value) {
  return value.is_array() || value.is_hash();
}

std::pair<std::string_view, std::string_view> delimiters(const Directive& directive, std::string_view usual) {
  for (const std::string_view pair : {"[]", "{}", "()", "<>", "||"}) {
    if (directive.has_flag(pair.front())) return {pair.substr(0, 1), pair.substr(1)};
  }
  if (directive.has_flag(' ')) return {};
  return {usual.substr(0, 1), usual.substr(1)};
}

void strip_end(std::string& text) {
  while (!text.empty() && (is_space(text.back()) || text.back() == '\0')) text.pop_back();
}

void end_line(std::string& text, std::string_view margin) {
  if (!text.ends_with('\n')) strip_end(text);
  text += margin;
}

// Whether some run of scalars is longer than the width, in which case each takes a line.
bool overflows(const Array& elements, const std::vector<std::string>& texts, const Directive& directive) {
  std::size_t run = 0;
  for (std::size_t index = 0; index < elements.size() && directive.has_flag('#') && directive.width > 0; ++index) {
    run = is_array_or_hash(elements[index]) ? 0 : run + utf8_length(texts[index]);
    if (run > directive.width) return true;
  }
  return false;
}

class Stringifier {
 public:
  Stringifier(FormatMap formats, const Limits& limits) : formats_(std::move(formats)), limits_(limits) {}

  std::string write(const Value& value, const Placement& placement) {
    check_stack_room();
    const Format& format = format_of(value, formats_);
    if (value.is_array()) return write_array(value, format, placement);
    if (value.is_hash()) return write_hash(value, format, placement);
    const auto* object = rich_cast<Object>(value);
    if (object == nullptr) return stringify_scalar(value, format.directive);
    require_letter(format.directive, "spq", value);
    const bool indents = format.directive.letter == 'p' && (placement.indenting || format.directive.has_flag('#'));
    return object->literal(indents ? std::optional(placement.level) : std::nullopt);
  }

 private:
  std::string write_element(const Value& element, const Format& container, const Placement& placement) {
    if (container.separator) count_padding(container.separator->size());
    if (container.key_separator) count_padding(container.key_separator->size());
    if (is_array_or_hash(element) || rich_cast<Object>(element) != nullptr) return write(element, placement);
    const auto& formats = container.element_formats ? container.element_formats : default_element_formats();
    const Directive& directive = format_of(element, *formats).directive;
    count_padding(std::max(directive.width, directive.precision.value_or(0)));
    return stringify_scalar(element, directive);
  }

  // Widths and separators repeat for each element, so a short format could fill the memory.
  void count_padding(std::uint64_t size) {
    check_converted_size(padding_ += size, "the formats add too much padding", limits_);
  }

  std::string write_array(const Value& array, const Format& format, const Placement& placement) {
    const Directive& directive = format.directive;
    require_letter(directive, "asp", array);
    const Array& elements = array.as_array();
    const Placement inside{placement.level + 1, directive.has_flag('#'), true};
    std::vector<std::string> texts;
    texts.reserve(elements.size());
    for (const Value& element : elements) texts.push_back(write_element(element, format, inside));
    const bool line_each = overflows(elements, texts, directive);
    const auto [open, close] = delimiters(directive, "[]");
    std::string text = fmt::format("{}{}", placement.opening(directive), open);
    for (std::size_t index = 0; index < elements.size(); ++index) {
      const bool is_scalar = !is_array_or_hash(elements[index]);
      if (index == 0) {
        if (is_scalar && line_each) text += ' ';
      } else {
        text += format.separator.value_or(", ");
        const bool follows_collection = inside.indenting && is_array_or_hash(elements[index - 1]);
        if (is_scalar && (line_each || follows_collection)) end_line(text, inside.margin());
      }
      if (text.ends_with(' ') && texts[index].starts_with('\n')) strip_end(text);
      text += texts[index];
    }
    return text += close;
  }

  std::string write_hash(const Value& hash, const Format& format, const Placement& placement) {
    const Directive& directive = format.directive;
    require_letter(directive, "hasp", hash);
    if (directive.letter == 'a') {
      Array pairs;
      for (const auto& [key, value] : hash.as_hash()) pairs.emplace_back(Array{key, value});
      return write(pairs, placement);
    }
    const bool indents = directive.has_flag('#');
    const Placement inside{.level = placement.level + 1};
    std::vector<std::string> entries;
    for (const auto& [key, value] : hash.as_hash()) {
      entries.push_back(fmt::format("{}{}{}", write_element(key, format, inside), format.key_separator.value_or(" => "),
                                    write_element(value, format, inside)));
    }
    const auto [open, close] = delimiters(directive, "{}");
    std::string separator = format.separator.value_or(", ");
    if (!indents) return fmt::format("{}{}{}{}", placement.opening(directive), open, join(entries, separator), close);
    end_line(separator, inside.margin());
    return fmt::format("{}{}{}{}{}{}", placement.opening(directive), open, entries.empty() ? "\n" : inside.margin(),
                       join(entries, separator), placement.margin(), close);
  }

  FormatMap formats_;
  const Limits& limits_;
  std::uint64_t padding_ = 0;
};

}  // namespace

void require_letter(const Directive& directive, std::string_view letters, const Value& value) {
  if (letters.find(directive.letter) != std::string_view::npos) return;
  fail("the format for {} ends in one of the letters {}, not {}", value.type_name(), letters, directive.letter);
}

std::string stringify(const Value& value, const Value& formats, const Limits& limits) {
  // Puppet never applies the format to an Error: it registers the format for a type that the Error does not match.
  const bool is_ignored = formats.is_string() && value.type_name() == "Error";
  return Stringifier(formats_for(value, is_ignored ? Value() : formats, limits), limits).write(value, {});
}

}  // namespace hierax::types
