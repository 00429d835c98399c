#include <filesystem>

#include "formats/json.h"
#include "support.h"
#include "support/os/process.h"

namespace hierax::test {
namespace {

class InputsCommand : public testing::Test {
 protected:
  /// Runs `hierax inputs` in the tree. The words are split at spaces.
  os::ProcessResult run(std::string_view words, std::map<std::string, std::string> environment = {}) const {
    std::vector<std::string> arguments = split(fmt::format("inputs {}", words), ' ');
    arguments.insert(arguments.begin(), binary_path("hierax"));
    return os::run_process(
        {.arguments = arguments, .working_directory = tree.root(), .environment = std::move(environment)});
  }

  const Tree tree{{"contract/main.hcl", echoed("port", "number")},
                  {"hiera.yaml", hierarchy_of({"%{facts.role}.yaml"})},
                  {"data/web.yaml", "app::port: 8080\n"},
                  {"data/db.yaml", "app::port: '5432'\n"},
                  {"nodes/web01.yaml", "role: web\n"},
                  {"nodes/db01.yaml", "role: db\n"},
                  {"nodes/db02.json", R"({"role": "db"})"},
                  {"good.yaml", "port: 8443\n"}};
};

TEST_F(InputsCommand, ValidateExitsZeroOneOrTwo) {
  const auto valid = run("validate contract --vars-file good.yaml");
  EXPECT_EQ(valid.status, 0);
  EXPECT_EQ(valid.output, "Valid: 1 input.\n");

  const auto refused = run("validate contract --hiera_config hiera.yaml --prefix app --facts nodes/db01.yaml");
  EXPECT_EQ(refused.status, 1);
  EXPECT_EQ(refused.error_tail,
            "data/db.yaml:1: error: var.port has the wrong type: expected a number, found a string "
            "[wrong-type]\nFailed: 1 refusal.\n");

  for (const char* words : {"validate", "validate absent", "validate contract --vars-file absent.yaml",
                            "compile contract", "validate contract --var port=1", "output contract",
                            "validate contract --nodes nodes --facts nodes/db01.yaml"}) {
    EXPECT_EQ(run(words).status, 2) << words;
  }
}

TEST_F(InputsCommand, NothingIsDiscoveredOrReadFromTheEnvironment) {
  tree.write("hiera.yaml", hierarchy_of({"common.yaml"}));
  for (const char* file : {"data/common.yaml", "inputs.yaml", "contract/inputs.yaml", "contract/a.auto.yaml"})
    tree.write(file, "port: 1");
  const auto result = run("validate contract", {{"port", "1"}, {"TF_VAR_port", "1"}, {"HIERAX_VAR_port", "1"}});
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.error_tail, HasSubstr("contract/main.hcl:1: error: missing input 'port'"));
  tree.write("environments/production/environment.conf", "");
  EXPECT_THAT(run("validate contract --environmentpath environments").error_tail, HasSubstr("missing input 'port'"));
}

TEST_F(InputsCommand, ExplainGivesSourcesAndNoValue) {
  const std::string words =
      "validate contract --hiera_config hiera.yaml --prefix app --facts nodes/web01.yaml --vars-file good.yaml "
      "--explain-inputs";
  EXPECT_EQ(run(words).output,
            "port: number\n  vars-file good.yaml:1\n"
            "  hierarchy data/web.yaml:1 (level \"%{facts.role}.yaml\", yaml_data, overridden)\nValid: 1 input.\n");
  const Value report = formats::parse_json({.bytes = run(words + " --format json").output});
  EXPECT_EQ(formats::to_json(*report.as_hash().find("inputs")),
            R"([{"name":"port","type":"number","sensitive":false,"sources":[)"
            R"({"kind":"vars-file","file":"good.yaml","line":1,"key":"port","secret":false,"used":true},)"
            R"({"kind":"hierarchy","file":"data/web.yaml","line":1,"key":"app::port","secret":false,"used":false,)"
            R"("level":"%{facts.role}.yaml","function":"yaml_data"}]}])");
}

TEST_F(InputsCommand, CompileWritesOnlyWhatIsValid) {
  ASSERT_EQ(run("compile contract --vars-file good.yaml --out host.bundle").status, 0);
  EXPECT_EQ(run("compile contract --out host.bundle").status, 1);
  EXPECT_EQ(Bundle::read(tree.path("host.bundle")).outputs.at("port").value.as_integer(), 8443);
  EXPECT_EQ(run("compile contract --vars-file good.yaml --out ./good.yaml").status, 2);
  EXPECT_EQ(tree.read("good.yaml"), "port: 8443\n");
}

TEST_F(InputsCommand, GraphNeedsNoInputsButASoundContract) {
  EXPECT_THAT(run("graph contract").output, HasSubstr(R"("output.port" -> "var.port";)"));
  EXPECT_THAT(run("graph contract --format json").output, HasSubstr(R"("dot": "digraph inputs {\n)"));
  tree.write("contract/more.hcl", "locals { a = local.a }");
  const auto refused = run("graph contract");
  EXPECT_EQ(refused.status, 1);
  EXPECT_EQ(refused.output, "");
}

TEST_F(InputsCommand, AFleetsRefusalsAreListedOnceWithTheirNodes) {
  const std::string words = "validate contract --hiera_config hiera.yaml --prefix app --nodes nodes";
  const auto text = run(words);
  EXPECT_EQ(text.status, 1);
  EXPECT_THAT(text.error_tail, HasSubstr("[wrong-type] (2 nodes: db01, db02)\nFailed: 1 refusal on 2 of 3 nodes.\n"));
  const Value report = formats::parse_json({.bytes = run(words + " --format json").output});
  EXPECT_EQ(formats::to_json(report),
            R"({"valid":false,"refusals":[{"rule":"wrong-type","file":"data/db.yaml","line":1,)"
            R"("message":"var.port has the wrong type: expected a number, found a string","nodes":["db01","db02"]}],)"
            R"("errors":[],"warnings":[],"nodes":3})");

  tree.write("nodes/broken.yaml", "role: [");
  const auto partial = run(words);
  EXPECT_EQ(partial.status, 2);
  EXPECT_THAT(partial.error_tail, HasSubstr("Failed: 1 refusal and 1 error on 3 of 4 nodes."));
}

TEST_F(InputsCommand, TheExampleWorksOnTheExampleSite) {
  std::filesystem::create_directory_symlink(source_path("examples"), tree.path("examples"));
  const std::string site = " examples/inputs/contract --hiera_config examples/site/hiera.yaml --prefix app ";
  const std::string web01 = site + "--facts examples/site/nodes/web01.example.com.yaml ";
  EXPECT_EQ(run("validate" + site + "--nodes examples/site/nodes").output, "Valid: 3 inputs on 3 nodes.\n");
  EXPECT_THAT(run("validate" + web01 + "--vars-file examples/inputs/mistakes.yaml").error_tail,
              AllOf(HasSubstr("Failed: 4 refusals."), Not(HasSubstr("1234"))));

  ASSERT_EQ(run("compile" + web01 + "--vars-file examples/inputs/staging.yaml --out web01.bundle").status, 0);
  EXPECT_EQ(Bundle::read(tree.path("web01.bundle")).resources.at(0).arguments.find("content")->as_string(),
            "url = https://web01.example.com:8443\nworkers = 8\n");
}

}  // namespace
}  // namespace hierax::test
