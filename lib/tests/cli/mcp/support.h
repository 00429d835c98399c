#pragma once

#include <gmock/gmock.h>

#include <string>
#include <string_view>

#include "cli/mcp/tool.h"
#include "formats/json.h"
#include "formats/json_writer.h"
#include "support/os/process.h"
#include "support/text.h"
#include "tests/fixtures/tree.h"

namespace hierax::test {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

inline constexpr std::string_view failure_line = "\nexit code: 2 (Error: the lookup failed or was refused)";

inline Value json_value(std::string_view text) {
  return formats::parse_json({.bytes = text}, {.strict = true});
}

/// Follows a path such as "result.tools.0.name". Undef if a step is missing.
inline Value json_at(Value value, std::string_view path) {
  for (const std::string& step : split(path, '.')) {
    const Value* next = value.is_array()  ? &value.as_array().at(std::stoul(step))
                        : value.is_hash() ? value.as_hash().find(step)
                                          : nullptr;
    value = next != nullptr ? *next : Value();
  }
  return value;
}

/// A site in the folder site/, beside things that are not part of it.
class McpSite : public testing::Test {
 protected:
  /// The result's text, after "error: " if it is an error. `arguments` come on top of the site's config and facts.
  std::string call(const Hash& arguments, const cli::McpBounds& bounds = {"/"}) const {
    Hash all{{"hiera_config", tree.path("site/hiera.yaml")}, {"facts", tree.path("site/facts.yaml")}};
    for (const auto& [name, value] : arguments) all.set(name, value);
    const Value result = cli::lookup_tool().call(all, bounds);
    return fmt::format("{}{}", json_at(result, "isError").as_boolean() ? "error: " : "",
                       json_at(result, "content.0.text").as_string());
  }

  static Array list(std::string_view text) { return {Value(text)}; }

  const Tree tree{{"site/hiera.yaml",
                   "version: 5\nhierarchy:\n"
                   "  - {name: role, path: '%{facts.role}.yaml'}\n"
                   "  - {name: zone, glob: '%{zone}.yaml'}\n"
                   "  - {name: common, path: common.yaml}\n"},
                  {"site/facts.yaml", "role: web\n"},
                  {"site/data/web.yaml", "port: 443\npackages: [nginx, --telnet]\n"},
                  {"site/data/east.yaml", "ntp: east\n"},
                  {"site/data/common.yaml", "port: 80\npackages: [telnet, curl]\n--help: a key\nraw: !!binary /w==\n"},
                  {"outside/hiera.yaml", "version: 5\n"},
                  {"outside/unlisted.yaml", "role: web\nsecret: hunter2\n"}};
};

}  // namespace hierax::test
