// The fleet commands on inputs of the size of a large installation.
#include "golden/json.h"
#include "hierax/fleet.h"
#include "large_site.h"
#include "sites.h"
#include "support/os/process.h"
#include "support/text.h"
#include "workload.h"

namespace hierax::benchmarks {
namespace {

/// `hierax` in the large site, on all cores, from its start to its exit.
class LargeSiteCommand : public Workload {
 public:
  explicit LargeSiteCommand(std::vector<std::string> words) : command_{std::move(words), folder_.path()} {
    command_.arguments.insert(command_.arguments.begin(), program_beside_this_one("hierax"));
    large::write_site(folder_.path());
  }

  void run() override { os::run_process(command_); }

 protected:
  /// The site has something to report to each command, so the right exit status is 1.
  Value report() const {
    const os::ProcessResult result = os::run_process(command_);
    require(result.status == 1, fmt::format("hierax {}. {}", result.describe_ending(), result.error_tail));
    return harness::parse_json(result.output);
  }

 private:
  os::TemporaryFolder folder_;
  os::Command command_;
};

class LargeDiff : public LargeSiteCommand {
 public:
  explicit LargeDiff(const large::Commit& commit)
      : LargeSiteCommand({"diff", commit.range, "--format=json"}), commit_(commit) {}

  void check() override {
    const Value found = report();
    const Array& changes = harness::member(found, "changes").as_array();
    require(changes.size() == 1 && harness::member(found, "unknown").as_array().empty(), "the diff is not one change");
    require_answer(harness::member(changes.front(), "key"), commit_.key, "the changed key");
    require_answer(harness::member(changes.front(), "nodes"), Array(commit_.nodes.begin(), commit_.nodes.end()),
                   "the list of changed nodes");
  }

 private:
  large::Commit commit_;
};

class LargeCheck : public LargeSiteCommand {
 public:
  LargeCheck() : LargeSiteCommand({"check", "--format=json"}) {}

  void check() override {
    const Value found = report();
    Array keys;
    for (const Value& finding : harness::member(found, "findings").as_array()) {
      if (harness::member(finding, "severity") != "note") keys.push_back(harness::member(finding, "key"));
    }
    require_answer(keys, Array{large::misspelt_key}, "the list of faulty keys");
  }
};

/// A dump of one key that quotes a fact, so that the work is reading the export.
class LargeExport : public Workload {
 public:
  LargeExport() {
    write_input(site_.path("hiera.yaml"), "version: 5\n");
    write_input(site_.path("data/common.yaml"), "serial: 'number %{facts.serial}'\n");
    large::write_export(site_.path("export.json"));
  }

  void run() override {
    dump(open(), {}, [](std::string_view /*records*/) {});
  }
  void check() override {
    std::size_t node = 0;
    dump(open(), {}, [&](std::string_view record) {
      require_answer(harness::member(harness::parse_json(record), "value"), fmt::format("number {}", node),
                     large::node_name(node));
      ++node;
    });
    require(node == large::exported_nodes, "the dump lacks nodes");
  }
  std::size_t bytes() const override { return os::stamp_of(site_.path("export.json")).size; }

 private:
  Fleet open() const { return Fleet({.root = site_.root(), .nodes = list_nodes(site_.path("export.json"))}); }

  GeneratedSite site_;
};

}  // namespace

void add_large_inputs() {
  register_workload("large/diff_role", [] { return std::make_unique<LargeDiff>(large::commit_to_role()); });
  register_workload("large/diff_common", [] { return std::make_unique<LargeDiff>(large::commit_to_common()); });
  add<LargeCheck>("large/check");
  add<LargeExport>("large/export_10000_nodes");
}

}  // namespace hierax::benchmarks
