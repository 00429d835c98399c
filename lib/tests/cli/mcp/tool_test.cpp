#include <sys/stat.h>

#include "support.h"

namespace hierax::test {
namespace {

using McpTool = McpSite;

TEST_F(McpTool, ReturnsWhatTheCommandPrints) {
  struct Case {
    std::string arguments;
    std::string words;
  };
  for (const Case& one : std::vector<Case>{
           {R"({"keys": ["absent", "port"]})", "absent port"},
           {R"({"keys": ["packages"], "merge": "unique", "render_as": "json"})",
            "packages --merge unique --render-as json"},
           {R"({"keys": ["packages"], "merge": "deep", "knock_out_prefix": "--", "sort_merged_arrays": true})",
            "packages --merge deep --knock-out-prefix=-- --sort-merged-arrays"},
           {R"({"keys": ["ntp"], "scope": ["zone=east", "other=1"]})", "ntp --scope zone=east"},
           {R"({"keys": ["absent"], "default": "", "type": "String"})", "absent --default="},
           {R"({"keys": ["port"], "explain": true})", "port --explain"},
           {R"({"keys": [], "explain_options": true})", "--explain-options"},
           {R"({"keys": ["port"], "explain": false, "merge": null})", "port"},
           {R"({"keys": ["--help"]})", "-- --help"},
       }) {
    std::vector<std::string> words{binary_path("hierax"),        "lookup",  "--hiera_config",
                                   tree.path("site/hiera.yaml"), "--facts", tree.path("site/facts.yaml")};
    std::ranges::move(split(one.words, ' '), std::back_inserter(words));
    const os::ProcessResult printed = os::run_process({.arguments = words});
    ASSERT_TRUE(printed.succeeded()) << printed.error_tail;
    EXPECT_EQ(call(json_value(one.arguments).as_hash()), printed.output) << one.arguments;
  }
}

TEST_F(McpTool, TakesEveryFlagOfTheCommandThatBearsOnTheAnswer) {
  std::string help;
  try {
    cli::LookupRequest::parse({"--help"});
  } catch (const cli::HelpRequest& request) {
    help = request.text.substr(0, request.text.find("\nOther settings"));
  }
  std::map<std::string, std::string> flags{{"keys", ""}};
  for (const std::string& line : split(help, '\n')) {
    if (!line.starts_with("  -")) continue;
    const std::vector<std::string> words = split(line.substr(line.find("--") + 2) + ' ', ' ');
    flags[replace_all(words[0], "-", "_")] = words[1].find('|') != std::string::npos ? words[1] : "";
  }
  for (const char* flag : {"help", "version", "compile", "run_backends", "puppet"}) flags.erase(flag);

  std::map<std::string, std::string> fields;
  const Value properties = json_at(cli::lookup_tool().definition(), "inputSchema.properties");
  for (const auto& [name, schema] : properties.as_hash()) {
    std::vector<std::string> choices;
    if (const Value* listed = schema.as_hash().find("enum")) {
      for (const Value& choice : listed->as_array()) choices.push_back(choice.as_string());
    }
    fields[name.as_string()] = join(choices, "|");
  }
  EXPECT_EQ(fields, flags);
}

TEST_F(McpTool, AMissOrAnErrorEndsWithTheExitStatusAndItsMeaning) {
  EXPECT_EQ(call({{"keys", list("absent")}}), "error: exit code: 1 (No value found for the key)");
  tree.write("site/data/web.yaml", "a: 1\nb: c: d\n");
  EXPECT_THAT(
      call({{"keys", list("port")}}),
      AllOf(StartsWith("error: hierax: error: " + tree.path("site/data/web.yaml:2: ")), EndsWith(failure_line)));
}

TEST_F(McpTool, ABadArgumentIsNamed) {
  for (const auto& [arguments, message] : std::map<std::string, std::string>{
           {"{}", "name a key"},
           {R"({"keys": "port"})", "keys takes an array of strings"},
           {R"({"keys": [1]})", "keys takes an array of strings"},
           {R"({"keys": ["a"], "facts": ["b"]})", "facts takes a string"},
           {R"({"keys": ["a"], "facts": "b\u0000c"})", "facts holds a NUL"},
           {R"({"keys": ["a"], "explain": "yes"})", "explain takes true or false"},
           {R"({"keys": ["a"], "merge": "deeper"})", "merge takes one of"},
           {R"({"keys": ["a"], "help": true})", "unknown argument 'help'"},
       }) {
    EXPECT_THAT(call(json_value(arguments).as_hash()), AllOf(HasSubstr(message), EndsWith(failure_line)));
  }
}

TEST_F(McpTool, DoesNotWaitForFactsFromAPipe) {
  ASSERT_EQ(::mkfifo(tree.path("pipe").c_str(), 0600), 0);
  EXPECT_THAT(call({{"keys", list("port")}, {"facts", tree.path("pipe")}}), HasSubstr("facts must be a regular file"));
}

TEST_F(McpTool, SeesChangesBetweenCalls) {
  EXPECT_EQ(call({{"keys", list("port")}}), "--- 443\n");
  tree.write("site/hiera.yaml", "version: 5\n");
  EXPECT_EQ(call({{"keys", list("port")}}), "--- 80\n");
}

TEST_F(McpTool, ReplacesBytesThatAreNotText) {
  EXPECT_EQ(call({{"keys", list("raw")}, {"render_as", "s"}}), "\uFFFD\n");
}

}  // namespace
}  // namespace hierax::test
