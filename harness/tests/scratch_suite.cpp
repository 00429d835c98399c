#include "scratch_suite.h"

#include <gmock/gmock.h>

#include <filesystem>

#include "golden/golden.h"
#include "golden/json.h"
#include "oracle/installation.h"
#include "scenario/suite.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

constexpr std::string_view suite_folder = "the süite/";
constexpr std::string_view scenario_head = "format: 1\nabout: A test.\n";

}  // namespace

ScratchSuite::ScratchSuite() {
  std::filesystem::create_directories(path());
  std::filesystem::create_directories(tree_.path("tmp"));
}

std::string ScratchSuite::path(std::string_view name) const {
  return tree_.path(fmt::format("{}{}", suite_folder, name));
}

std::string ScratchSuite::write(std::string_view name, std::string_view bytes) const {
  return tree_.write(fmt::format("{}{}", suite_folder, name), bytes);
}

std::string ScratchSuite::read(std::string_view name) const {
  return tree_.read(fmt::format("{}{}", suite_folder, name));
}

void ScratchSuite::edit(std::string_view name, std::string_view from, std::string_view to) const {
  const std::string text = read(name);
  ASSERT_THAT(text, testing::HasSubstr(std::string(from)));
  write(name, replace_all(text, from, to));
}

std::string ScratchSuite::script(std::string_view name, std::string_view body) const {
  return "/bin/sh " + shell_quote(write(name, fmt::format("here=$(dirname \"$0\")\n{}\n", body)));
}

void ScratchSuite::add_scenario(const std::string& name, std::string_view body) const {
  write(Suite("").scenario_path(name), fmt::format("{}{}", scenario_head, body));
}

void ScratchSuite::add_golden(const std::string& name, const std::map<std::string, std::string>& answers) const {
  const Scenario scenario = Suite(path()).load(Selection({name})).at(0);
  Golden golden;
  for (const ScenarioQuery& query : scenario.queries) {
    golden[query.name] = {scenario.digest(query), answer_from_json(parse_json(answers.at(query.name)))};
  }
  write(Suite("").golden_path(name), golden_text(golden, scenario));
}

void ScratchSuite::borrow(const std::string& name) const {
  for (const std::string& file : {Suite("").scenario_path(name), Suite("").golden_path(name)}) {
    write(file, os::read_file(test::source_path(file)));
  }
}

os::Command ScratchSuite::command(const std::vector<std::string>& arguments) const {
  os::Command command{.arguments = {test::binary_path("hierax-conform")},
                      .working_directory = path(),
                      .environment = {{"TMPDIR", tree_.path("tmp")}},
                      .timeout = std::chrono::minutes(2)};
  command.arguments.insert(command.arguments.end(), arguments.begin(), arguments.end());
  return command;
}

os::ProcessResult ScratchSuite::run(const std::vector<std::string>& arguments) const {
  return os::run_process(command(arguments));
}

os::ProcessResult ScratchSuite::run_shell(const std::string& commands) const {
  os::Command shell = command({});
  shell.arguments = {"/bin/sh", "-e"};
  shell.environment["PATH"] = test::binary_path("") + ":/usr/bin:/bin";
  shell.input = commands;
  return os::run_process(shell);
}

std::map<std::string, std::string> ScratchSuite::verdicts(std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin(), {"replay", "--format", "json"});
  const os::ProcessResult result = run(arguments);
  EXPECT_NE(result.output, "") << result.error_tail;
  const Value report = parse_json(result.output);
  std::map<std::string, std::string> verdicts;
  bool any_fails = false;
  for (const Value& each : member(report, "results").as_array()) {
    const std::string& verdict = verdicts[member(each, "id").as_string()] = member(each, "verdict").as_string();
    any_fails = any_fails || (verdict != "agrees" && verdict != "deviates" && verdict != "known-difference" &&
                              verdict != "skipped" && verdict != "not-judged");
  }
  EXPECT_EQ(result.status, any_fails ? 1 : 0);
  return verdicts;
}

void add_basic_scenario(const ScratchSuite& suite) {
  suite.add_scenario("area/basic", R"(files:
  data/common.yaml: |
    hash: {b: 1, a: 2}
    one: 1
    broken: "%{nosuch('x')}"
queries:
  - {name: hash, args: [hash], expect: found}
  - {name: one, args: [one], expect: found}
  - {name: absent, args: [absent], expect: miss}
  - {name: broken, args: [broken], expect: error}
)");
  suite.add_golden("area/basic", {{"hash", R"({"outcome":"found","value":{"b":1,"a":2},"output":true})"},
                                  {"one", R"({"outcome":"found","value":1,"output":true})"},
                                  {"absent", R"({"outcome":"miss"})"},
                                  {"broken", R"({"outcome":"error","error":"interpolation","message":"Unknown"})"}});
}

void add_site(const ScratchSuite& suite) {
  suite.write("hiera.yaml", R"(version: 5
hierarchy:
  - {name: role, path: "roles/%{facts.role}.yaml"}
  - {name: extras, glob: "extras/%{facts.role}/*.yaml"}
  - {name: common, paths: ["private/%{facts.role}.yaml", common.yaml]}
)");
  for (const char* node : {"a", "b", "c"}) {
    suite.write(fmt::format("nodes/{}.yaml", node), fmt::format("role: {}\n", node));
    suite.write(fmt::format("data/roles/{}.yaml", node), fmt::format("own: {}\n", node));
  }
  suite.write("data/common.yaml", "shared: 1\n");
  suite.add_scenario("site",
                     "tree: ..\nonly: [hiera.yaml, data, nodes]\n"
                     "queries:\n  - {name: all, every_key: nodes, expect: found}\n");
}

bool has_oracle() {
  return Installation::locate().exists();
}

Scenario scenario_from(std::string_view body) {
  return parse_scenario(fmt::format("{}{}", scenario_head, body), "area/name", "name.yaml");
}

}  // namespace hierax::harness
