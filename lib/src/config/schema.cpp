#include "config/schema.h"

#include <algorithm>

#include "hierax/error.h"
#include "ruby/inspect.h"
#include "support/text.h"

namespace hierax::config {
namespace {

std::string member_place(const std::string& place, const Value& key) {
  return fmt::format("{}{}{}", place, place.empty() ? "" : ".", ruby::to_s(key));
}

std::string shape_of(const Value& value) {
  if (value.is_array()) return fmt::format("an array of {}", value.as_array().size());
  if (value.is_string() && value.as_string().empty()) return "an empty string";
  return std::string(value.type_name());
}

}  // namespace

Schema::Rule Schema::text() {
  return [](Schema& schema, const Value& value, const std::string& place) {
    if (!value.is_string() || value.as_string().empty()) schema.mismatch(value, place, "a string");
  };
}

Schema::Rule Schema::exactly(int number) {
  return [number](Schema& schema, const Value& value, const std::string& place) {
    if (value != Value(number)) schema.mismatch(value, place, fmt::format("the integer {}", number));
  };
}

Schema::Rule Schema::one_of(std::vector<std::string> words) {
  return [words = std::move(words)](Schema& schema, const Value& value, const std::string& place) {
    if (value.is_string() && std::ranges::find(words, value.as_string()) != words.end()) return;
    schema.mismatch(value, place, fmt::format("one of {}", join(words, ", ")));
  };
}

Schema::Rule Schema::array_of(Rule element, std::size_t least, std::size_t most) {
  return [element = std::move(element), least, most](Schema& schema, const Value& value, const std::string& place) {
    if (!value.is_array()) return schema.mismatch(value, place, "an array");
    const Array& elements = value.as_array();
    if (elements.size() < least || elements.size() > most) {
      return schema.mismatch(value, place, fmt::format("an array of {}{}", least == most ? "" : "at least ", least));
    }
    for (std::size_t index = 0; index < elements.size(); ++index) {
      element(schema, elements[index], fmt::format("{}[{}]", place, index));
    }
  };
}

Schema::Rule Schema::hash_of(Rule key, Rule value) {
  return
      [key = std::move(key), member = std::move(value)](Schema& schema, const Value& hash, const std::string& place) {
        if (!hash.is_hash()) return schema.mismatch(hash, place, "a hash");
        for (const Hash::Entry& entry : hash.as_hash()) {
          key(schema, entry.key, fmt::format("the key {}", member_place(place, entry.key)));
          member(schema, entry.value, member_place(place, entry.key));
        }
      };
}

Schema::Rule Schema::structure(std::vector<Field> fields) {
  return [fields = std::move(fields)](Schema& schema, const Value& value, const std::string& place) {
    if (!value.is_hash()) return schema.mismatch(value, place, "a hash");
    for (const Field& field : fields) {
      if (field.required && !value.as_hash().contains(field.name)) {
        schema.add(fmt::format("{} lacks the key '{}'", place, field.name), value.line());
      }
    }
    for (const auto& [key, member] : value.as_hash()) {
      const auto field = key.is_string() ? std::ranges::find(fields, key.as_string(), &Field::name) : fields.end();
      if (field == fields.end()) {
        schema.add(fmt::format("unrecognized key '{}'", member_place(place, key)), key.line());
      } else {
        field->rule(schema, member, member_place(place, key));
      }
    }
  };
}

void Schema::check(const Hash& document, const Rule& rule, const std::string& path) {
  Schema schema;
  rule(schema, document, "");
  if (!schema.problems_.empty()) throw ConfigError(join(schema.problems_, "; "), {path, schema.first_line_});
}

void Schema::mismatch(const Value& value, const std::string& place, std::string_view expected) {
  add(fmt::format("{} expects {}, got {}", place, expected, shape_of(value)), value.line());
}

void Schema::add(std::string problem, int line) {
  if (problems_.empty()) first_line_ = line;
  problems_.push_back(line == 0 ? std::move(problem) : fmt::format("{} (line: {})", problem, line));
}

void set_default(Hash& document, std::string_view key, Value value) {
  const Value* present = document.find(key);
  if (present == nullptr || !present->is_truthy()) document.set(key, std::move(value));
}

}  // namespace hierax::config
