#include <filesystem>

#include "support.h"

namespace hierax::test {
namespace {

class McpRoot : public McpSite {
 protected:
  const cli::McpBounds bounds{.root = tree.path("site")};
};

TEST_F(McpRoot, AllowsWhatIsInside) {
  tree.write("site/environments/production/data/common.yaml", "layer: environment\n");
  tree.write("site/environments/production/hiera.yaml", "version: 5\n");
  EXPECT_EQ(
      call({{"keys", list("layer")}, {"codedir", tree.path("site")}, {"environmentpath", "$codedir/environments"}},
           bounds),
      "--- environment\n");
}

TEST_F(McpRoot, RefusesEveryPathArgumentOutsideInOneLine) {
  std::filesystem::create_symlink(tree.path("outside"), tree.path("site/link"));
  for (const char* argument : {"facts", "hiera_config", "environmentpath", "modulepath", "basemodulepath", "codedir"}) {
    for (const char* path :
         {"outside/hiera.yaml", "outside/absent", "site/../outside", "site/link/hiera.yaml", "site2"}) {
      EXPECT_EQ(call({{"keys", list("port")}, {argument, tree.path(path)}}, bounds),
                fmt::format("error: hierax: error: {} must be inside {} (HIERAX_MCP_ROOT){}", argument,
                            tree.path("site"), failure_line));
    }
  }
  EXPECT_THAT(call({{"keys", list("port")}, {"modulepath", tree.path("site:") + tree.path("outside")}}, bounds),
              HasSubstr("modulepath must be inside"));
}

TEST_F(McpRoot, KeepsLocationsInTheirDatadir) {
  const Hash arguments{{"keys", list("role")}, {"scope", list("zone=../facts")}, {"confine_locations", false}};
  EXPECT_EQ(call(arguments), "--- web\n");
  EXPECT_THAT(call(arguments, bounds), HasSubstr("exit code: 1"));
}

TEST_F(McpRoot, AnExplanationListsNothingOutside) {
  const Hash arguments{{"keys", list("secret")}, {"scope", list("zone=../../outside/*")}, {"explain", true}};
  EXPECT_THAT(call(arguments), HasSubstr("unlisted.yaml"));
  EXPECT_THAT(call(arguments, bounds), AllOf(Not(HasSubstr("unlisted")), Not(HasSubstr("hunter2"))));
}

TEST_F(McpRoot, HoldsWhateverAConfigInsideNames) {
  tree.write("site/hiera.yaml", "version: 5\nhierarchy: [{name: a, datadir: ../outside, path: unlisted.yaml}]\n");
  EXPECT_EQ(call({{"keys", list("secret")}}), "--- hunter2\n");
  EXPECT_THAT(call({{"keys", list("secret")}}, bounds), HasSubstr("exit code: 1"));

  tree.write("site/hiera.yaml", "version: 5\n");
  tree.write("outside/data/common.yaml", "outside::secret: hunter2\n");
  tree.write("site/environments/production/environment.conf", fmt::format("modulepath = {}\n", tree.root()));
  const Hash arguments{{"keys", list("outside::secret")}, {"environmentpath", tree.path("site/environments")}};
  EXPECT_EQ(call(arguments), "--- hunter2\n");
  EXPECT_THAT(call(arguments, bounds), AllOf(StartsWith("error: "), Not(HasSubstr("hunter2"))));
}

TEST_F(McpRoot, FixesTheLimits) {
  const Hash arguments{{"keys", list("port")}, {"limit", list("nesting=1000")}};
  EXPECT_EQ(call(arguments), "--- 443\n");
  EXPECT_THAT(call(arguments, bounds), HasSubstr("limit cannot be changed"));
}

using McpBackends = McpSite;

TEST_F(McpBackends, AHierarchyMayNameOnlyThoseListed) {
  const auto only = [](const std::string& names) {
    return cli::McpBounds::from(
        {.environment_variables = {{{"HIERAX_MCP_ROOT", "/"}, {"HIERAX_MCP_BACKENDS", names}}}});
  };
  EXPECT_EQ(call({{"keys", list("port")}}, only("json_data, yaml_data")), "--- 443\n");
  EXPECT_THAT(call({{"keys", list("port")}}, only("json_data")),
              AllOf(HasSubstr("'yaml_data' is not allowed"), EndsWith(failure_line)));
}

using McpStart = McpSite;

TEST_F(McpStart, IsConfinedToItsWorkingDirectoryWhichMayNotBeTheTop) {
  const auto start_in = [](const std::string& folder) {
    return cli::McpBounds::from(
        {.working_directory = folder, .environment_variables = std::map<std::string, std::string>()});
  };
  EXPECT_THAT(
      call({{"keys", list("secret")}, {"facts", tree.path("outside/unlisted.yaml")}}, start_in(tree.path("site"))),
      HasSubstr("facts must be inside"));
  EXPECT_THROW(start_in("/"), ArgumentError);
}

TEST_F(McpStart, AnUnusableVariableStopsTheServerButNotTheCommand) {
  for (const auto& [name, value] : std::multimap<std::string, std::string>{{"HIERAX_MCP_ROOT", ""},
                                                                           {"HIERAX_MCP_ROOT", "absent"},
                                                                           {"HIERAX_MCP_ROOT", "facts.yaml"},
                                                                           {"HIERAX_MCP_BACKENDS", ""},
                                                                           {"HIERAX_MCP_BACKENDS", "yaml_data,"},
                                                                           {"HIERAX_MCP_BACKENDS", "yml_data"}}) {
    os::Command command{.arguments = {binary_path("hierax"), "mcp"},
                        .working_directory = tree.path("site"),
                        .environment = {{name, value}},
                        .input = R"({"jsonrpc": "2.0", "id": 1, "method": "ping"})"};
    const os::ProcessResult server = os::run_process(command);
    EXPECT_EQ(server.status, 2) << name << '=' << value;
    EXPECT_EQ(server.output, "");
    EXPECT_THAT(server.error_tail, HasSubstr(name));
    command.arguments = {binary_path("hierax"), "lookup", "--facts", "facts.yaml", "port"};
    EXPECT_EQ(os::run_process(command).output, "--- 443\n");
  }
}

}  // namespace
}  // namespace hierax::test
