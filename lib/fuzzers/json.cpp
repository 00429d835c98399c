#include "formats/json.h"

#include <optional>

#include "formats/json_writer.h"
#include "fuzzers/targets.h"
#include "hierax/error.h"

namespace hierax::fuzzers {
namespace {

std::optional<Value> read_json(std::string_view text, bool strict) {
  try {
    return formats::parse_json({.bytes = text, .limits = tight_limits}, {.strict = strict});
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

void fuzz_json(std::string_view input) {
  const auto value = read_json(input, false);
  if (const auto standard = read_json(input, true)) {
    require(value && identical(*value, *standard), "standard JSON means the same to Ruby");
  }
  if (!value) return;
  try {
    for (const std::string& written : {formats::to_json(*value), formats::to_pretty_json(*value)}) {
      const auto again = read_json(written, true);
      require(again && identical(*again, *value), "what is written is standard JSON for the same value");
    }
  } catch (const RenderError&) {
    return;  // an infinity, or a string that is not UTF-8
  }
}

}  // namespace hierax::fuzzers
