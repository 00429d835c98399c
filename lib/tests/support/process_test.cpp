#include "support/os/process.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <csignal>
#include <fstream>
#include <thread>

#include "hierax/error.h"
#include "support/os/parallel.h"
#include "tests/fixtures/tree.h"

namespace hierax::os {
namespace {

using namespace std::chrono_literals;
using Ending = ProcessResult::Ending;

Command shell(const std::string& script) {
  return {.arguments = {"sh", "-c", script}};
}

bool is_running(const std::string& pid) {
  std::ifstream status("/proc/" + pid + "/stat");
  std::string number, name, state;
  return status >> number >> name >> state && state != "Z";
}

bool ends_soon(const std::string& pid) {
  for (int tries = 0; tries < 2000 && is_running(pid); ++tries) std::this_thread::sleep_for(5ms);
  return !is_running(pid);
}

TEST(Process, PassesArgumentsAsTheyAre) {
  const ProcessResult result = run_process({.arguments = {"printf", "[%s]", "a b", "", "$HOME;\"'"}});
  EXPECT_TRUE(result.succeeded());
  EXPECT_EQ(result.output, "[a b][][$HOME;\"']");
}

TEST(Process, TellsAnExitStatusFromASignal) {
  EXPECT_EQ(run_process(shell("exit 9")).describe_ending(), "exited with status 9");
  EXPECT_EQ(run_process(shell("kill -9 $$")).describe_ending(), "was killed by signal 9");
}

TEST(Process, SetsTheFolderAndTheEnvironment) {
  const test::Tree tree;
  Command command = shell("echo \"$PWD $ADDED ${HOME-none}\"");
  command.working_directory = tree.root();
  command.environment = {{"ADDED", "1"}, {"HOME", "/h"}};
  EXPECT_EQ(run_process(command).output, tree.root() + " 1 /h\n");
  command.environment.erase("HOME");
  command.inherit_environment = false;
  EXPECT_EQ(run_process(command).output, tree.root() + " 1 none\n");
}

TEST(Process, SearchesTheChildsPath) {
  const test::Tree tree;
  tree.write_program("my tools/greet", "#!/bin/sh\necho hello\n");
  EXPECT_EQ(run_process({.arguments = {"greet"}, .environment = {{"PATH", tree.path("my tools")}}}).output, "hello\n");
}

TEST(Process, NamesWhatCannotBeRun) {
  const auto throws = [](const char* text) { return testing::ThrowsMessage<IoError>(testing::HasSubstr(text)); };
  EXPECT_THAT([] { run_process({.arguments = {"no-such-program"}}); },
              throws("'no-such-program': it is not installed"));
  EXPECT_THAT([] { run_process({.arguments = {"/no/such"}}); }, throws("'/no/such': No such file"));
  EXPECT_THAT([] { run_process({.arguments = {"true"}, .working_directory = "/no/such"}); }, throws("in /no/such"));
  EXPECT_THAT([] { run_process({.arguments = {"true", std::string("a\0b", 3)}}); }, throws("NUL"));
}

TEST(Process, MovesMoreThanAPipeHoldsInBothDirections) {
  const std::string input(3U << 20U, 'x');
  EXPECT_TRUE(run_process({.arguments = {"cat"}, .input = input}).output == input);
  EXPECT_TRUE(run_process({.arguments = {"true"}, .input = input}).succeeded());
}

TEST(Process, EndsStandardInputAtOnceByDefault) {
  EXPECT_EQ(run_process(shell("read -r line || echo closed")).output, "closed\n");
}

TEST(Process, BoundsOutputAndKeepsTheEndOfErrors) {
  EXPECT_TRUE(run_process({.arguments = {"printf", "1234"}, .output_limit = 4}).succeeded());
  EXPECT_EQ(run_process({.arguments = {"printf", "12345"}, .output_limit = 4}).ending, Ending::too_much_output);
  EXPECT_EQ(run_process({.arguments = {"yes"}, .output_limit = 100'000}).ending, Ending::too_much_output);
  Command command = shell("seq 100000 >&2");
  command.error_tail_size = 7;
  EXPECT_EQ(run_process(command).error_tail, "100000\n");
}

TEST(Process, TimesOutEvenWithItsPipesClosed) {
  Command command = shell("exec >&- 2>&-; sleep 100");
  command.timeout = 50ms;
  EXPECT_EQ(run_process(command).ending, Ending::timed_out);
}

TEST(Process, DoesNotWaitForAGrandchildThatHoldsThePipes) {
  const ProcessResult result = run_process(shell("sleep 100 & printf $!"));
  EXPECT_TRUE(result.succeeded());
  EXPECT_TRUE(ends_soon(result.output));
}

TEST(Process, GivesChildrenTheDefaultSigpipe) {
  const auto previous = std::signal(SIGPIPE, SIG_IGN);
  EXPECT_EQ(run_process(shell("kill -s PIPE $$")).status, SIGPIPE);
  std::signal(SIGPIPE, previous);
}

TEST(Process, RunsFromManyThreads) {
  parallel_for(
      60,
      [](std::size_t index) {
        const std::string text = std::to_string(index);
        EXPECT_EQ(run_process({.arguments = {"cat"}, .input = text, .timeout = 60s}).output, text);
      },
      6);
}

TEST(Child, AnswersLineByLine) {
  Child child({.arguments = {"cat"}});
  EXPECT_TRUE(child.write("one\ntwo\nrest"));
  EXPECT_EQ(child.read_line(), "one");
  EXPECT_EQ(child.read_line(), "two");
  EXPECT_EQ(child.read_line(std::chrono::steady_clock::now() + 20ms), std::nullopt);
  const ProcessResult result = child.finish();
  EXPECT_TRUE(result.succeeded());
  EXPECT_EQ(result.output, "rest");
}

TEST(Child, KeepsItsLastWordsAndStatus) {
  Child child(shell("echo last; echo why >&2; exit 3"));
  EXPECT_EQ(child.read_line(), "last");
  EXPECT_EQ(child.read_line(), std::nullopt);
  EXPECT_FALSE(child.write("anyone there?\n"));
  const ProcessResult result = child.kill();
  EXPECT_EQ(result.describe_ending(), "exited with status 3");
  EXPECT_EQ(result.error_tail, "why\n");
}

TEST(Child, TakesItsGrandchildrenWithIt) {
  auto child = std::make_unique<Child>(shell("sleep 100 & echo $!; wait"));
  const std::string grandchild = child->read_line().value();
  ASSERT_TRUE(is_running(grandchild));
  child.reset();
  EXPECT_TRUE(ends_soon(grandchild));
}

TEST(Child, IsKilledByKillAllChildren) {
  Child child({.arguments = {"sleep", "100"}});
  kill_all_children();
  EXPECT_EQ(child.finish().describe_ending(), "was killed by signal 9");
}

TEST(ChildDeathTest, LeavesNoGrandchildWhenWeAreKilled) {
  const test::Tree tree;
  const auto start_and_die = [&] {
    Child child(shell("sleep 100 & echo $!; wait"));
    tree.write("pid", child.read_line().value());
    std::raise(SIGKILL);
  };
  EXPECT_EXIT(start_and_die(), testing::KilledBySignal(SIGKILL), "");
  EXPECT_TRUE(ends_soon(tree.read("pid")));
}

}  // namespace
}  // namespace hierax::os
