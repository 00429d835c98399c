#include "golden/golden.h"
#include "golden/json.h"
#include "replay/replay.h"
#include "sites.h"
#include "support/os/process.h"
#include "support/text.h"
#include "workload.h"

namespace hierax::benchmarks {
namespace {

/// `hierax lookup`, from loading its libraries to its exit.
class LookupProgram : public Workload {
 public:
  void run() override { os::run_process(command_); }
  void check() override {
    const os::ProcessResult result = os::run_process(command_);
    require(result.succeeded(), fmt::format("hierax {}. {}", result.describe_ending(), result.error_tail));
    require_answer(harness::parse_json(result.output), *repository_.answers(0).find(key), key);
  }

 private:
  static constexpr std::string_view key = ControlRepository::deep_key;

  ControlRepository repository_{1};
  os::Command command_{
      .arguments = {program_beside_this_one("hierax"), "lookup", "--facts", repository_.facts_path(0), "--node",
                    ControlRepository::node_name(0), "--render-as", "json", std::string(key)},
      .working_directory = repository_.root()};
};

/// One query of a replay, with its share of reading the suite and starting the worker. The suite is generated, so
/// that a new scenario in the project's own moves no count.
class SuiteReplay : public Workload {
 public:
  SuiteReplay() {
    for (std::size_t index = 0; index < scenarios; ++index) add_scenario(fmt::format("generated/scenario{}", index));
  }

  void run() override { replay(); }
  void check() override {
    const harness::Tally tally = harness::Tally::of(replay());
    require(tally.passed == operations() && tally.failed == 0,
            fmt::format("{} queries of the replay failed", tally.failed));
  }
  std::size_t operations() const override { return scenarios * queries_in_scenario; }

 private:
  static constexpr std::size_t scenarios = 10;
  static constexpr std::size_t queries_in_scenario = 10;

  void add_scenario(const std::string& name) {
    const Hash data = generator_.data(queries_in_scenario);
    std::string text =
        fmt::format("format: 1\nabout: Each key is found.\nfiles:\n  data/common.yaml: |\n    {}\nqueries:\n",
                    replace_all(yaml_document(data), "\n", "\n    "));
    std::size_t number = 0;
    for (const auto& [key, value] : data) {
      text += fmt::format("  - {{name: query{}, args: ['{}'], expect: found}}\n", ++number, key.as_string());
    }
    os::write_file_atomically(suite_.scenario_path(name), text);

    const harness::Scenario scenario = suite_.load(harness::Selection({name})).front();
    harness::Golden golden;
    for (const harness::ScenarioQuery& question : scenario.queries) {
      const Value& value = *data.find(question.arguments.front());
      golden[question.name] = {
          scenario.digest(question),
          {.outcome = harness::Outcome::found, .value = value, .output = harness::to_json(value) + '\n'}};
    }
    os::write_file_atomically(suite_.golden_path(name), harness::golden_text(golden, scenario));
  }

  std::vector<harness::Result> replay() const {
    return harness::replay(suite_, harness::Selection(),
                           {.conform_program = program_beside_this_one("hierax-conform"), .jobs = 1});
  }

  Generator generator_;
  os::TemporaryFolder folder_;
  harness::Suite suite_{folder_.path()};
};

}  // namespace

void add_programs() {
  add<LookupProgram>("program/lookup");
  add<SuiteReplay>("program/replay");
}

}  // namespace hierax::benchmarks
