#pragma once

#include <initializer_list>
#include <string>
#include <utility>
#include <vector>

#include "hierax/fleet.h"
#include "hierax/fleet_check.h"
#include "hierax/fleet_diff.h"
#include "tests/fixtures/tree.h"

namespace hierax::test {

using Files = std::vector<std::pair<std::string, std::string>>;

/// A site with the levels data/nodes/NAME.yaml, data/roles/ROLE.yaml and data/common.yaml, and the nodes db1 (role db),
/// web1 and web2 (role web). `files` are written over it.
class SampleSite : public Tree {
 public:
  explicit SampleSite(const Files& files = {});
  explicit SampleSite(std::initializer_list<Files::value_type> files) : SampleSite(Files(files)) {}

  /// With the site's own .hierax.yaml, if it has one.
  FleetOptions options() const;
  Fleet fleet() const { return Fleet(options()); }
  std::string dumped(const DumpOptions& dump_options = {}) const;
  /// Each finding as "rule file:line key".
  std::vector<std::string> findings() const;
};

std::vector<std::string> in_brief(const CheckReport& report);

/// The text diff of two sample sites.
std::string diff_text(const Files& before, const Files& after, const DiffOptions& options = {});

}  // namespace hierax::test
