#include "formats/hocon/hocon.h"

#include "fuzzers/targets.h"
#include "hierax/error.h"
#include "support/text.h"

namespace hierax::fuzzers {

/// A form feed separates the data file from the files `1.conf` and `2.json`, which it may include.
void fuzz_hocon(std::string_view input) {
  std::vector<std::string> files = split(input, '\f');
  files.resize(3);
  const auto read_file = [&](const std::string& path) -> std::optional<std::string> {
    if (path.ends_with("1.conf")) return files[1];
    if (path.ends_with("2.json")) return files[2];
    return std::nullopt;
  };
  const Surroundings surroundings{.working_directory = "/site",
                                  .environment_variables = {{{"HOME", "/home/puppet"}, {"E", "text"}}}};
  try {
    const Value value = formats::parse_hocon({.bytes = files[0], .path = "/site/common.conf", .limits = tight_limits},
                                             {.read_file = read_file, .surroundings = surroundings});
    require(value.is_hash(), "a document is a hash");
    require(value.depth() <= tight_limits.nesting, "a document is within the limit on nesting");
  } catch (const Error&) {
    return;
  }
}

}  // namespace hierax::fuzzers
