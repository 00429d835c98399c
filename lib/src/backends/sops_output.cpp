#include "backends/sops_output.h"

#include "backends/data_file.h"
#include "config/symbols.h"
#include "formats/json.h"
#include "formats/yaml.h"
#include "hierax/error.h"
#include "ruby/number.h"
#include "ruby/regex.h"
#include "support/stack.h"

namespace hierax::backends {
namespace {

// sops writes YAML by Go's rules. It leaves the strings :word and 1,000 unquoted, which Psych would take for a symbol
// and a number, and writes the float 1e+06, which Psych would take for a string. Each other type has one spelling.
std::optional<Value> type_as_sops_wrote(std::string_view text) {
  static const ruby::Regex alike_in_psych(R"(\A(|null|true|false|-?\d+|-?\.inf|\.nan|)"
                                          R"(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[-+]\d\d:\d\d))\z)");
  static const ruby::Regex floating(R"(\A-?\d+(\.\d+)?(e[-+]\d+)?\z)");
  if (alike_in_psych.search(text)) return std::nullopt;
  if (const auto number = floating.search(text) ? ruby::convert_to_float(text) : std::nullopt) return *number;
  return text;
}

Value parse_decrypted(formats::Source source, std::string_view format) {
  source.secret = true;
  try {
    if (format != "yaml") return formats::parse_json(source);
    return config::with_string_keys(
        formats::parse_yaml(source, {.type_plain_value = type_as_sops_wrote}).value_or(Value()));
  } catch (Error& error) {
    error.add_context("in the text that sops decrypts");
    throw;
  }
}

/// The keys of the encrypted file with their lines. Undef for INI and dotenv, or if only sops can read it.
Value outline_of(formats::Source encrypted, std::string_view format) {
  if (format != "yaml" && format != "json") return {};
  encrypted.warn = nullptr;
  try {
    return format == "yaml" ? parse_yaml_data(encrypted) : formats::parse_json(encrypted);
  } catch (const BackendError&) {
    return {};
  }
}

/// Gives values the lines of the encrypted file, which is what people edit. sops lays its output out differently.
Value with_lines_of(const Value& outline, const Value& decrypted) {
  check_stack_room();
  if (decrypted.is_array()) {
    Array elements = decrypted.as_array();
    const bool is_outlined = outline.is_array() && outline.as_array().size() == elements.size();
    for (std::size_t index = 0; index < elements.size(); ++index) {
      elements[index] = with_lines_of(is_outlined ? outline.as_array()[index] : Value(), elements[index]);
    }
    return Value(std::move(elements)).at_line(outline.line());
  }
  if (!decrypted.is_hash()) return Value(decrypted).at_line(outline.line());
  Hash entries;
  for (const auto& [key, member] : decrypted.as_hash()) {
    const Hash::Entry* found = outline.is_hash() ? outline.as_hash().find_entry(key) : nullptr;
    const Hash::Entry written = found != nullptr ? *found : Hash::Entry();
    entries.set(with_lines_of(written.key, key), with_lines_of(written.value, member));
  }
  return Value(std::move(entries)).at_line(outline.line());
}

}  // namespace

Value read_sops_output(std::string_view plaintext, const formats::Source& encrypted, std::string_view format) {
  formats::Source decrypted = encrypted;
  decrypted.bytes = plaintext;
  return with_lines_of(outline_of(encrypted, format), parse_decrypted(std::move(decrypted), format));
}

}  // namespace hierax::backends
