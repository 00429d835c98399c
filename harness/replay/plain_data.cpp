#include "replay/plain_data.h"

#include <string>

#include "golden/typed_json.h"

namespace hierax::harness {

Value plain_data(const Value& typed) {
  if (typed.is_array()) {
    Array elements;
    for (const Value& element : typed.as_array()) elements.push_back(plain_data(element));
    return elements;
  }
  if (!typed.is_hash()) return typed;
  const Hash& fields = typed.as_hash();
  if (fields.contains("$sensitive")) return "Sensitive [value redacted]";
  if (fields.contains("$bytes")) return text_from_typed_json(typed);
  if (const Value* digits = fields.find("$integer")) return Value::integer_from_decimal(digits->as_string());
  if (const Value* name = fields.find("$float")) return std::stod(name->as_string());
  if (const Value* name = fields.find("$symbol")) return plain_data(*name);
  if (const Value* type_and_text = fields.find("$rich")) return plain_data(type_and_text->as_array().at(1));
  Hash entries;
  if (const Value* pairs = fields.find("$hash")) {
    for (const Value& pair : pairs->as_array()) {
      entries.set(plain_data(pair.as_array().at(0)), plain_data(pair.as_array().at(1)));
    }
  } else {
    for (const auto& [key, value] : fields) entries.set(key, plain_data(value));
  }
  return entries;
}

}  // namespace hierax::harness
