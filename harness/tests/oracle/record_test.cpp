#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <thread>

#include "../scratch_suite.h"
#include "scenario/suite.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

// The key that is asked for decides what it does. Like Puppet, it exits 1 in silence for a miss and for `silent`.
constexpr std::string_view stand_in_puppet = R"sh(
misbehave() {
  echo >> "$here/asked"
  case $1 in
    *hangs*) sleep 600 & echo $! > "$here/sleeper"; wait ;;
    *dies*) kill -KILL $$ ;;
    *interrupts*) sleep 600 & echo $! > "$here/sleeper"; kill -"$(cat "$here/signal")" "$(cat "$here/recorder")"; wait ;;
    *overtaken*) sh "$here/other-run" > /dev/null < /dev/null ;;
  esac
}
case $1 in
  --version) cat "$here/version" ;;
  hierax)
    echo "{\"puppet\": \"$(cat "$here/version")\"}"
    while read -r request; do
      misbehave "$request"
      case $request in
        *absent*) echo '{"outcome": "miss"}' ;;
        *silent*) echo '{"outcome": "error", "message": "Unknown interpolation method"}' ;;
        *novel*) printf '%s\n' '{"outcome": "error", "message": "Unheard of\n::error::\u001b[2J"}' ;;
        *) echo "{\"outcome\": \"found\", \"value\": $(cat "$here/value"), \"output\": true}" ;;
      esac
    done ;;
  lookup)
    misbehave "$*"
    case $* in
      *absent*--explain*) printf 'Searching for "absent"\nFunction lookup() did not find a value for the name\n' ;;
      *silent*--explain*) printf 'Searching for "silent"\nUnknown interpolation method\n' ;;
      *absent* | *silent*) exit 1 ;;
      *) cat "$here/value"; echo ;;
    esac ;;
esac)sh";

class RecordTest : public testing::Test {
 protected:
  RecordTest() {
    suite.write("version", "8.10.0");
    suite.write("value", "1");
    suite.write("signal", "INT");
    suite.add_scenario("area/first", R"(queries:
  - {name: found, args: [k], expect: found}
  - {name: miss, args: [absent], expect: miss}
  - {name: error, args: [silent], expect: error}
)");
  }

  os::Command record_command(std::vector<std::string> arguments) const {
    suite.write("asked", "");
    arguments.insert(arguments.begin(), {"record", "--jobs", "1", "--puppet", puppet});
    return suite.command(arguments);
  }
  os::ProcessResult record(const std::vector<std::string>& arguments = {}) const {
    return os::run_process(record_command(arguments));
  }
  /// A run whose process the stand-in can send a signal to.
  os::ProcessResult record_with_known_process() const {
    os::Command command = record_command({"--all"});
    command.arguments.insert(command.arguments.begin(),
                             {"/bin/sh", "-c", R"(ulimit -c 0; echo $$ > recorder; exec "$@")", "sh"});
    return os::run_process(command);
  }
  std::size_t times_asked() const { return suite.read("asked").size(); }

  void add_second(const std::string& key) const {
    suite.add_scenario("area/second",
                       fmt::format("queries:\n  - {{name: before, args: [k], expect: found}}\n  - {{name: trouble, "
                                   "args: [{}], expect: found}}\n  - {{name: after, args: [k], expect: found}}\n",
                                   key));
  }

  // A killed process takes a moment to go, and stays as a zombie where nothing reaps orphans.
  void expect_nothing_left_behind() const {
    const std::string status_path = fmt::format("/proc/{}/stat", trim(suite.read("sleeper")));
    const auto is_running = [&] {
      std::string status;
      return std::getline(std::ifstream(status_path), status) && status.find(") Z") == std::string::npos;
    };
    for (int tries = 0; tries < 1000 && is_running(); ++tries)
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    EXPECT_FALSE(is_running());
    EXPECT_TRUE(std::filesystem::is_empty(suite.path("../tmp")));
  }

  ScratchSuite suite;
  const std::string puppet = suite.script("puppet", stand_in_puppet);
  const std::string golden = "goldens/area/first.json";
};

TEST_F(RecordTest, WritesEachOutcomeAndTheOraclesVersion) {
  EXPECT_EQ(record().status, 0);
  EXPECT_THAT(suite.read(golden),
              AllOf(HasSubstr(R"("outcome":"found","value":1,"output":true})"), HasSubstr(R"("outcome":"miss"})"),
                    HasSubstr(R"("outcome":"error","error":"interpolation-method")")));
  EXPECT_THAT(suite.read("goldens/oracle.json"), HasSubstr(R"("puppet": "8.10.0")"));
}

TEST_F(RecordTest, AsksOnlyWhatIsStale) {
  record();
  EXPECT_EQ(record().output, "Asked 0 of 3 queries: no change\n");
  EXPECT_EQ(times_asked(), 0);
  suite.edit("scenarios/area/first.yaml", "[k]", "[j]");
  EXPECT_EQ(record().output, "Asked 1 of 3 queries: 1 refreshed\n");
  EXPECT_EQ(times_asked(), 1);
}

TEST_F(RecordTest, RecordingAgainChangesNoByte) {
  record();
  const std::string first = suite.read(golden);
  for (const char* mode : {"--jobs=3", "--cold"}) {
    EXPECT_EQ(record({"--all", mode}).output, "Asked 3 of 3 queries: no change\n");
    EXPECT_EQ(suite.read(golden), first);
  }
}

TEST_F(RecordTest, PrintsAChangedAnswerAsADiff) {
  record();
  suite.write("value", "1.0");
  EXPECT_THAT(record({"--all"}).output,
              HasSubstr("changed area/first:found (scenarios/area/first.yaml:4)\n  - found 1\n  + found 1.0\n"));
  EXPECT_THAT(suite.read(golden), HasSubstr(R"("value":1.0)"));
}

TEST_F(RecordTest, CheckWritesNothingAndFailsOnDrift) {
  EXPECT_EQ(record({"--check"}).status, 1);
  EXPECT_FALSE(std::filesystem::exists(suite.path("goldens")));
  record();
  const std::string recorded = suite.read(golden);
  EXPECT_EQ(record({"--check"}).status, 0);
  suite.write("value", "2");
  EXPECT_EQ(record({"--check"}).status, 1);
  EXPECT_EQ(record({"--check", "--cold"}).status, 1);
  EXPECT_EQ(suite.read(golden), recorded);
}

TEST_F(RecordTest, AColdRunTellsAMissFromASilentError) {
  EXPECT_THAT(record({"--cold"}).output,
              AllOf(HasSubstr("area/first:miss: miss\n"), HasSubstr("area/first:error: error (interpolation-method)")));
}

TEST_F(RecordTest, TheSeedChoosesTheSample) {
  const auto sample = [&](const char* seed) { return record({"--check", "--sample", "1", "--seed", seed}).output; };
  EXPECT_EQ(sample("1"), sample("1"));
  EXPECT_EQ(times_asked(), 1);
  EXPECT_GT((std::set{sample("1"), sample("2"), sample("3"), sample("4")}).size(), 1);
}

TEST_F(RecordTest, AnOutcomeThatTheAuthorDidNotExpectFails) {
  suite.edit("scenarios/area/first.yaml", "expect: error", "expect: miss");
  const os::ProcessResult result = record();
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.output, HasSubstr("first.yaml:6: area/first:error has 'expect: miss', but Puppet says error"));
}

TEST_F(RecordTest, RemovesOrphans) {
  record();
  suite.write("goldens/area/gone.json", suite.read(golden));
  suite.edit("scenarios/area/first.yaml", "name: miss, args: [absent]", "name: other, args: [absent, k]");
  EXPECT_EQ(record().status, 0);
  EXPECT_FALSE(std::filesystem::exists(suite.path("goldens/area/gone.json")));
  EXPECT_THAT(suite.read(golden), Not(HasSubstr("\"miss\": ")));
}

TEST_F(RecordTest, NeverRemovesAFileThatItDidNotWrite) {
  record();
  const std::vector<std::string> foreign{R"({"users": []})", "[", R"({"format": 1, "queries": {"a": "SELECT 1"}})"};
  for (const std::string& text : foreign) {
    suite.write("goldens/api/response.json", text);
    EXPECT_EQ(record().status, 0);
    EXPECT_EQ(suite.read("goldens/api/response.json"), text);
  }
  std::filesystem::remove_all(suite.path("scenarios"));
  EXPECT_EQ(record().status, 1);
  EXPECT_TRUE(std::filesystem::exists(suite.path(golden)));
}

TEST_F(RecordTest, ARenamedQueryOrScenarioKeepsItsAnswers) {
  record();
  suite.edit("scenarios/area/first.yaml", "name: miss", "name: absent");
  EXPECT_EQ(record().output, "renamed area/first:absent, which was area/first:miss\nAsked 0 of 3 queries: 1 renamed\n");
  const std::string recorded = suite.read(golden);
  std::filesystem::rename(suite.path("scenarios/area/first.yaml"), suite.path("scenarios/moved.yaml"));
  EXPECT_THAT(record().output, EndsWith("Asked 0 of 3 queries: 3 renamed, 1 removed\n"));
  EXPECT_EQ(suite.read("goldens/moved.json"), recorded);
}

TEST_F(RecordTest, AcceptWritesPuppetsOutcomes) {
  suite.edit("scenarios/area/first.yaml", "expect: error", "expect: miss");
  suite.edit("scenarios/area/first.yaml", ", expect: found", "");
  EXPECT_EQ(record().status, 2);
  EXPECT_EQ(record({"--accept"}).status, 0);
  EXPECT_THAT(suite.read("scenarios/area/first.yaml"),
              AllOf(HasSubstr("{name: found, expect: found, args: [k]}"), HasSubstr("[silent], expect: error}")));
  EXPECT_EQ(record().output, "Asked 0 of 3 queries: no change\n");
}

TEST_F(RecordTest, CheckNoticesEveryEdit) {
  record();
  const std::string oracle = "goldens/oracle.json";
  for (const auto& [file, from, to] : std::vector<std::array<std::string, 3>>{
           {golden, R"(,"output":true)", ""},
           {golden, "Unknown interpolation method", "Unknown interpolation method 'x'"},
           {golden, R"("outcome":"miss")", R"("outcome":"miss","note":1)"},
           {golden, R"("outcome":"miss")", R"("outcome":"miss","warnings":[])"},
           {oracle, R"("8.10.0")", R"("8.10.0", "ruby": "1.8")"}}) {
    const std::string recorded = suite.read(file);
    suite.edit(file, from, to);
    EXPECT_EQ(record({"--check"}).status, 1) << to;
    suite.write(file, replace_all(recorded, "\n", "\r\n"));
    EXPECT_EQ(record({"--check"}).status, 0) << to;
    suite.write(file, recorded);
  }
}

TEST_F(RecordTest, SaysWhenItCannotClassifyAnErrorAndPrintsItAsText) {
  suite.edit("scenarios/area/first.yaml", "[silent]", "[novel]");
  EXPECT_THAT(record().output, AllOf(HasSubstr("area/first:error has an error that the recorder cannot classify"),
                                     Not(HasSubstr(" ::error")), Not(HasSubstr("\x1B"))));
}

TEST_F(RecordTest, KeepsWhatAnotherRunWroteMeanwhile) {
  add_second("overtaken");
  suite.write("other-run", fmt::format("cd {}; {} record --puppet {} area/second:before area/second:after",
                                       shell_quote(suite.path()), shell_quote(test::binary_path("hierax-conform")),
                                       shell_quote(puppet)));
  EXPECT_EQ(record({"area/second:trouble"}).status, 0);
  EXPECT_EQ(record({"area/second"}).output, "Asked 0 of 3 queries: no change\n");
}

TEST_F(RecordTest, NoSignalThatCanBeCaughtLeavesATreeBehind) {
  add_second("interrupts");
  for (const int number : {SIGHUP, SIGQUIT, SIGTERM, SIGUSR1, SIGALRM, SIGXCPU, SIGABRT, SIGRTMIN + 1}) {
    // A job that a shell starts in the background ignores some, and we inherit that.
    const auto inherited = std::signal(number, SIG_DFL);
    suite.write("signal", std::to_string(number));
    EXPECT_EQ(record_with_known_process().describe_ending(), fmt::format("was killed by signal {}", number));
    std::signal(number, inherited);
    expect_nothing_left_behind();
  }
}

TEST_F(RecordTest, RefusesAnotherVersionUnlessToldToStartASuiteForIt) {
  record();
  suite.write("version", "7.23.0");
  const os::ProcessResult refused = record();
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.error_tail, HasSubstr("recorded with Puppet 8.10.0, and this is Puppet 7.23.0"));
  EXPECT_EQ(record({"--new-oracle"}).output, "Asked 3 of 3 queries: no change\n");
  EXPECT_THAT(suite.read("goldens/oracle.json"), HasSubstr("7.23.0"));
}

TEST_F(RecordTest, AKilledPuppetCostsOneAnswer) {
  add_second("dies");
  for (const char* mode : {"--cold", "--all"}) {
    const os::ProcessResult result = record({mode});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.output, HasSubstr("area/second:trouble was not recorded: crash"));
    EXPECT_THAT(suite.read("goldens/area/second.json"), AllOf(HasSubstr("after"), Not(HasSubstr("trouble"))));
  }
}

TEST_F(RecordTest, AHungPuppetIsKilledAndTheOldAnswerKept) {
  add_second("k");
  record();
  const std::string recorded = suite.read("goldens/area/second.json");
  add_second("hangs");
  const os::ProcessResult result = record({"--timeout", "1"});
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.output, HasSubstr("area/second:trouble was not recorded: timeout"));
  EXPECT_EQ(suite.read("goldens/area/second.json"), recorded);
  expect_nothing_left_behind();
}

TEST_F(RecordTest, AnInterruptKeepsFinishedScenariosAndLeavesTheRestAsTheyWere) {
  add_second("k");
  record();
  const std::string recorded = suite.read("goldens/area/second.json");
  add_second("interrupts");
  suite.write("value", "2");
  EXPECT_EQ(record_with_known_process().describe_ending(), "exited with status 130");
  EXPECT_THAT(suite.read(golden), HasSubstr(R"("value":2)"));
  EXPECT_EQ(suite.read("goldens/area/second.json"), recorded);
  expect_nothing_left_behind();
}

TEST_F(RecordTest, WithoutAnOracleSaysHowToGetOne) {
  for (const auto& [arguments, status] :
       {std::pair{std::vector<std::string>{"record"}, 2}, std::pair{std::vector<std::string>{"oracle", "status"}, 1}}) {
    os::Command command = suite.command(arguments);
    command.environment["HIERAX_ORACLE"] = suite.path("nowhere");
    const os::ProcessResult result = os::run_process(command);
    EXPECT_EQ(result.status, status);
    EXPECT_THAT(result.error_tail, HasSubstr("hierax-conform oracle install"));
  }
}

/// Runs `oracle install` with a download that fails, and a sandbox that exits with `sandbox_status`.
os::ProcessResult failing_install(auto& suite, int sandbox_status) {
  for (const auto& [program, status] : {std::pair{"bin/bwrap", sandbox_status}, std::pair{"bin/mmdebstrap", 25}}) {
    std::filesystem::permissions(suite.write(program, "#!/bin/sh\nexit " + std::to_string(status)),
                                 std::filesystem::perms::owner_all);
  }
  os::Command command = suite.command({"oracle", "install"});
  command.environment.insert({{"HIERAX_ORACLE", suite.path("oracle")}, {"PATH", suite.path("bin")}});
  return os::run_process(command);
}

TEST_F(RecordTest, AFailedInstallLeavesNoOracle) {
  const os::ProcessResult result = failing_install(suite, 0);
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.error_tail, HasSubstr("mmdebstrap exited with status 25."));
  EXPECT_FALSE(std::filesystem::exists(suite.path("oracle")));
}

TEST_F(RecordTest, InstallNamesTheRemedyForABlockedSandbox) {
  const os::ProcessResult result = failing_install(suite, 1);
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.error_tail, HasSubstr("nothing was downloaded"));
  EXPECT_THAT(result.error_tail, HasSubstr("apparmor_restrict_unprivileged_userns"));
}

TEST_F(RecordTest, NewWritesAScenarioAndNeverReplacesOne) {
  EXPECT_EQ(suite.run({"new", "area/fresh"}).output, "scenarios/area/fresh.yaml\n");
  EXPECT_EQ(suite.verdicts({"area/fresh"})["area/fresh:deep-merge"], "missing-golden");
  for (const char* name : {"area/first", "../outside", "a/.b", "a:b", "oracle"}) {
    EXPECT_EQ(suite.run({"new", name}).status, 2) << name;
  }
}

}  // namespace
}  // namespace hierax::harness
