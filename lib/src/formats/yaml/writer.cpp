#include "formats/yaml/writer.h"

#include <yaml.h>

#include <cmath>
#include <new>

#include "formats/yaml/scalar.h"
#include "formats/yaml/tags.h"
#include "formats/yaml/time.h"
#include "hierax/error.h"
#include "ruby/base64.h"
#include "ruby/inspect.h"
#include "ruby/unicode.h"
#include "support/cursor.h"
#include "support/stack.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::formats {
namespace {

/// One or two final line breaks do not count.
bool has_inner_line_break(std::string_view text) {
  const std::size_t first = text.find('\n');
  return first != std::string_view::npos && text.substr(first) != "\n" && text.substr(first) != "\n\n";
}

/// Whether some line starts with a character other than a word's, and has no double quote after it.
bool starts_like_syntax(std::string_view text) {
  for (Cursor lines(text); !lines.at_end(); lines.take_until('\n'), lines.take('\n')) {
    const Character first = *decode_utf8(lines.rest());
    const std::string_view after = Cursor(lines.rest().substr(first.size)).take_until('\n');
    if (!ruby::is_word_character(first.code) && after.find('"') == std::string_view::npos) return true;
  }
  return false;
}

bool starts_like_bad_octal(std::string_view text) {
  Cursor cursor(text);
  if (!cursor.take('0')) return false;
  cursor.take_run(octal_digits);
  return cursor.take_one_of("89");
}

PlainScalar::Kind kind_if_plain(std::string_view text) {
  try {
    return type_plain_scalar(text).kind;
  } catch (const LimitError&) {
    return PlainScalar::Kind::integer;  // too long to convert
  }
}

bool reads_back_as_string(std::string_view text) {
  switch (kind_if_plain(text)) {
    case PlainScalar::Kind::string: return true;
    case PlainScalar::Kind::date: return classify_date(text) == Moment::impossible;
    case PlainScalar::Kind::time:
      if (text.substr(0, text.find(':')).find_first_of(" Tt") == std::string_view::npos) {
        throw RenderError("Puppet cannot write as YAML a string that is a date, a tab and a time");
      }
      return classify_time(text) == Moment::impossible;
    case PlainScalar::Kind::bad_number:
      throw RenderError("Puppet cannot write as YAML a string that is a number's prefix without digits, such as 0x_");
    default: return false;
  }
}

/// The style that Psych asks for. libyaml falls back on quotes where the text does not allow it.
yaml_scalar_style_t style_for(std::string_view text) {
  if (has_inner_line_break(text)) return YAML_LITERAL_SCALAR_STYLE;
  if (text == "y" || text == "n" || starts_like_syntax(text)) return YAML_DOUBLE_QUOTED_SCALAR_STYLE;
  if (!reads_back_as_string(text) || starts_like_bad_octal(text)) return YAML_SINGLE_QUOTED_SCALAR_STYLE;
  return YAML_PLAIN_SCALAR_STYLE;
}

std::string yaml_float_text(const Value& value) {
  const double number = value.as_float();
  if (std::isinf(number)) return number > 0 ? ".inf" : "-.inf";
  return std::isnan(number) ? ".nan" : ruby::to_s(value);
}

class YamlWriter {
 public:
  YamlWriter() {
    if (yaml_emitter_initialize(&emitter_) == 0) throw std::bad_alloc();
    yaml_emitter_set_unicode(&emitter_, 1);
    yaml_emitter_set_output(&emitter_, append_output, &text_);
  }
  ~YamlWriter() { yaml_emitter_delete(&emitter_); }
  YamlWriter(const YamlWriter&) = delete;
  YamlWriter& operator=(const YamlWriter&) = delete;

  std::string write_document(const Value& value) {
    emit(yaml_stream_start_event_initialize(&event_, YAML_UTF8_ENCODING));
    emit(yaml_document_start_event_initialize(&event_, nullptr, nullptr, nullptr, /*implicit=*/0));
    write(value);
    emit(yaml_document_end_event_initialize(&event_, /*implicit=*/1));
    emit(yaml_stream_end_event_initialize(&event_));
    return std::move(text_);
  }

 private:
  /// Which styles need no tag to read back as the same type.
  enum class Implicit { never, if_plain, always };

  static int append_output(void* text, unsigned char* bytes, std::size_t size) noexcept {
    try {
      static_cast<std::string*>(text)->append(reinterpret_cast<const char*>(bytes), size);
      return 1;
    } catch (const std::bad_alloc&) {
      return 0;
    }
  }

  void emit(int event_was_made) {
    if (event_was_made == 0 || yaml_emitter_emit(&emitter_, &event_) == 0) throw std::bad_alloc();
  }

  void write(const Value& value) {
    switch (value.kind()) {
      case Value::Kind::undef: return write_scalar("", Implicit::if_plain);
      case Value::Kind::boolean:
      case Value::Kind::integer:
      case Value::Kind::big_integer: return write_scalar(ruby::to_s(value), Implicit::if_plain);
      case Value::Kind::floating: return write_scalar(yaml_float_text(value), Implicit::if_plain);
      case Value::Kind::default_keyword:
      case Value::Kind::symbol: return write_symbol(ruby::to_s(value));
      case Value::Kind::array: return write_sequence(value.as_array());
      case Value::Kind::hash: return write_mapping(value.as_hash());
      default: return write_string(ruby::to_s(value), value.is_binary_string());
    }
  }

  void write_scalar(const std::string& text, Implicit implicit, yaml_scalar_style_t style = YAML_ANY_SCALAR_STYLE,
                    const char* tag = nullptr) {
    emit(yaml_scalar_event_initialize(&event_, nullptr, reinterpret_cast<const yaml_char_t*>(tag),
                                      reinterpret_cast<const yaml_char_t*>(text.c_str()), static_cast<int>(text.size()),
                                      implicit != Implicit::never, implicit == Implicit::always, style));
  }

  static void require_utf8(std::string_view text) {
    if (!is_valid_utf8(text)) throw RenderError("YAML has no form for a string that is not valid UTF-8");
  }

  void write_symbol(const std::string& name) {
    require_utf8(name);
    if (name.empty()) return write_scalar(name, Implicit::never, YAML_ANY_SCALAR_STYLE, "!ruby/symbol");
    write_scalar(fmt::format(":{}", name), Implicit::if_plain);
  }

  void write_string(const std::string& text, bool binary) {
    if (binary && !is_ascii(text)) {
      return write_scalar(ruby::encode_base64(text), Implicit::never, YAML_LITERAL_SCALAR_STYLE, "!binary");
    }
    require_utf8(text);
    if (text == "<<") {
      return write_scalar(text, Implicit::never, YAML_SINGLE_QUOTED_SCALAR_STYLE, std::string(yaml_string_tag).c_str());
    }
    write_scalar(text, Implicit::always, style_for(text));
  }

  void write_sequence(const Array& elements) {
    check_stack_room();
    emit(yaml_sequence_start_event_initialize(&event_, nullptr, nullptr, /*implicit=*/1, YAML_BLOCK_SEQUENCE_STYLE));
    for (const Value& element : elements) write(element);
    emit(yaml_sequence_end_event_initialize(&event_));
  }

  void write_mapping(const Hash& entries) {
    check_stack_room();
    emit(yaml_mapping_start_event_initialize(&event_, nullptr, nullptr, /*implicit=*/1, YAML_BLOCK_MAPPING_STYLE));
    for (const auto& [key, value] : entries) {
      write(key);
      write(value);
    }
    emit(yaml_mapping_end_event_initialize(&event_));
  }

  yaml_emitter_t emitter_{};
  yaml_event_t event_{};
  std::string text_;
};

}  // namespace

std::string to_yaml(const Value& value) {
  return YamlWriter().write_document(value);
}

}  // namespace hierax::formats
