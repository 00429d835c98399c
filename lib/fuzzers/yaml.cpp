#include "formats/yaml.h"

#include "formats/yaml/scalar.h"
#include "fuzzers/targets.h"
#include "hierax/error.h"
#include "hierax/render.h"

namespace hierax::fuzzers {
namespace {

std::optional<Value> read_yaml(std::string_view text) {
  try {
    return formats::parse_yaml({.bytes = text, .limits = tight_limits});
  } catch (const Error&) {
    return std::nullopt;
  }
}

std::optional<std::string> try_to_render(const Value& value, RenderFormat format) {
  try {
    return render(value, format);
  } catch (const RenderError&) {
    return std::nullopt;
  }
}

void check_as_plain_scalar(std::string_view text) {
  const formats::PlainScalar scalar = formats::type_plain_scalar(text);
  require(!scalar.value.is_string() || scalar.value == text, "typing leaves a string as it is");
}

}  // namespace

void fuzz_yaml(std::string_view input) {
  check_as_plain_scalar(input);
  const auto value = read_yaml(input);
  if (!value) return;
  require(value->depth() <= tight_limits.nesting, "a document is within the limit on nesting");
  require(try_to_render(*value, RenderFormat::s).has_value(), "every value has a form as text");
  try_to_render(*value, RenderFormat::json);
  try_to_render(*value, RenderFormat::yaml);
}

}  // namespace hierax::fuzzers
