#include "golden/json.h"
#include "hierax/fleet_diff.h"
#include "sites.h"
#include "support/text.h"
#include "workload.h"

namespace hierax::benchmarks {
namespace {

Fleet open_fleet(const ControlRepository& repository) {
  return Fleet({.root = repository.root(), .nodes = list_nodes(repository.path("nodes"))});
}

/// From a new Fleet, so every file is read.
class FleetDump : public Workload {
 public:
  FleetDump(std::size_t nodes, std::size_t threads)
      : nodes_(nodes), repository_(nodes), options_{.execution = {.jobs = threads}} {}

  void run() override {
    dump(open_fleet(repository_), options_, [](std::string_view /*records*/) {});
  }
  void check() override {
    std::size_t node = 0;
    dump(open_fleet(repository_), options_, [&](std::string_view records) { check_node(node++, records); });
    require(node == nodes_, "the dump lacks nodes");
  }

 private:
  void check_node(std::size_t node, std::string_view records) const {
    const std::string name = ControlRepository::node_name(node);
    Hash values;
    for (const std::string& line : split(trim(records), '\n')) {
      const Value record = harness::parse_json(line);
      require_answer(harness::member(record, "node"), name, "a record's node");
      values.set(harness::member(record, "key"), harness::member(record, "value"));
    }
    require_answer(values, repository_.answers(node), name);
  }

  std::size_t nodes_;
  ControlRepository repository_;
  DumpOptions options_;
};

/// Two checkouts that differ in one key of one role.
class FleetDiff : public Workload {
 public:
  explicit FleetDiff(std::size_t nodes) : nodes_(nodes), old_(nodes, 1), new_(nodes, 2) {}

  void run() override { compare(); }
  void check() override {
    const Diff found = compare();
    require(found.failures.empty() && found.changes.size() == 1, "the diff is not one change");
    const Change& change = found.changes.front();
    require_answer(change.key, ControlRepository::version_key, "the changed key");
    require_answer(change.old_answer.value, 1, "the old value");
    require_answer(change.new_answer.value, 2, "the new value");
    std::vector<std::string> names;
    for (std::size_t node = 0; node < nodes_; node += ControlRepository::roles) {
      names.push_back(ControlRepository::node_name(node));
    }
    require(change.nodes == names, "the change is on other nodes");
  }

 private:
  Diff compare() const { return diff(open_fleet(old_), open_fleet(new_), {.execution = {.jobs = 1}}); }

  std::size_t nodes_;
  ControlRepository old_;
  ControlRepository new_;
};

}  // namespace

void add_fleets() {
  add<FleetDump>("fleet/dump_100_nodes", 100U, 1U);
  add<FleetDiff>("fleet/diff_100_nodes", 100U);
  // `hierax-conform bench run` leaves these out unless it is asked, as they are too slow to count.
  add<FleetDump>("large/dump_1000_nodes", 1000U, 1U);
  add<FleetDump>("large/dump_10000_nodes", 10'000U, 1U);
  add<FleetDump>("large/dump_10000_nodes_2_threads", 10'000U, 2U);
}

}  // namespace hierax::benchmarks
