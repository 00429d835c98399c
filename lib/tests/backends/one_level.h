// A fixture for the tests of one backend.
#pragma once

#include <map>
#include <string>

#include "support/text.h"
#include "tests/lookup/test_site.h"

namespace hierax::test {

/// A site with one level of a test's choice over data/common.yaml. It sees no variable of the process.
class OneLevel : public testing::Test, public TestSite {
 protected:
  OneLevel() : TestSite({}) {
    options.surroundings.working_directory = files.root();
    options.surroundings.environment_variables.emplace();
    keep_warnings();
  }

  /// `fields` is the inside of a YAML flow mapping, such as "data_hash: hocon_data, path: a.conf".
  void use_level(std::string_view fields) const {
    files.write(
        "hiera.yaml",
        fmt::format("version: 5\nhierarchy:\n  - {{name: tested, {}}}\n  - {{name: common, path: common.yaml}}\n",
                    fields));
  }

  std::map<std::string, std::string>& variables() { return *options.surroundings.environment_variables; }

  /// A callable, for `fails_with`.
  auto finding(const std::string& key) const {
    return [this, key] { resolver().find(key); };
  }
};

}  // namespace hierax::test
