#pragma once

#include <gmock/gmock.h>

#include <functional>
#include <initializer_list>
#include <string>
#include <utility>
#include <vector>

#include "hierax/render.h"
#include "hierax/resolver.h"
#include "tests/fixtures/tree.h"

namespace hierax::test {

/// Files whose hiera.yaml, unless they bring one, searches data/nodes/NODE.yaml, data/extra/*.yaml, data/common.yaml.
class TestSite {
 public:
  TestSite(std::initializer_list<std::pair<std::string, std::string>> contents) {
    files.write("hiera.yaml",
                "version: 5\n"
                "hierarchy:\n"
                "  - {name: node, path: 'nodes/%{node}.yaml'}\n"
                "  - {name: extra, glob: 'extra/*.yaml'}\n"
                "  - {name: common, path: common.yaml}\n");
    for (const auto& [name, text] : contents) files.write(name, text);
    options.hiera_config = files.path("hiera.yaml");
    options.basemodulepath = {files.path("modules")};
  }

  static Scope scope(const std::string& node) { return Scope({.facts = {{"node", node}}}); }
  /// On a new Site.
  Resolver resolver(const std::string& node = "web") const { return {Site(options), scope(node)}; }
  void keep_warnings() {
    options.on_warning = [this](const Warning& warning) { warnings.push_back(warning); };
  }

  Tree files;
  SiteOptions options;
  std::vector<Warning> warnings;
};

/// Matches a callable that throws `Thrown` with `part` in its text.
template <class Thrown>
auto fails_with(const std::string& part) {
  return testing::ThrowsMessage<Thrown>(testing::HasSubstr(part));
}

}  // namespace hierax::test
