// What scenarios/compile cannot ask Puppet: these backends, and `lookup --compile`, where hierax goes beyond it.
#include <gmock/gmock.h>

#include "hierax/resolver.h"
#include "tests/fleet/commands.h"

namespace hierax::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;

class FunctionSite : public Tree {
 public:
  FunctionSite(std::string_view kind, std::string_view body) {
    write("hiera.yaml", fmt::format("version: 5\nhierarchy:\n  - {{name: code, {}: 'site::data'}}\n"
                                    "  - {{name: common, path: common.yaml}}\n",
                                    kind));
    write("data/common.yaml", "a: common\nb: common\n");
    write("environment.conf", "modulepath = modules\n");
    write("nodes/web1.yaml", "role: web\n");
    write("nodes/db1.yaml", "role: db\n");
    define(kind, body);
  }

  void define(std::string_view kind, std::string_view body) const {
    write("modules/site/functions/data.pp", fmt::format("function site::data({}$options, $context) {{\n{}\n}}\n",
                                                        kind == "data_hash" ? "" : "$key, ", body));
  }

  Resolver resolver(ResolverOptions mode = {}, SiteOptions options = {}) const {
    options.environment_folder = root();
    return {Site(std::move(options)), Scope({.facts = {{"role", "web"}}}), std::move(mode)};
  }
};

TEST(PuppetFunctions, RunInTheLibraryUnlessReplacedOrNotAllowed) {
  const FunctionSite site("data_hash", "$data = {'a' => $facts['role']} $data");
  EXPECT_EQ(site.resolver().lookup("a"), "web");
  SiteOptions replaced;
  replaced.backends.add_data_hash("site::data", [](const Hash&, Context&) { return Value(Hash{{"a", 1}}); });
  EXPECT_EQ(site.resolver({}, replaced).lookup("a"), 1);
  EXPECT_THAT([&] { site.resolver({}, {.allowed_backends = {{"yaml_data"}}}).lookup("a"); },
              ThrowsMessage<ConfigError>(HasSubstr("not allowed")));
}

TEST(PuppetFunctions, ReadOnlyTheFilesThatTheSiteMay) {
  const Tree outside;
  outside.write("token", "hunter2");
  const FunctionSite site("lookup_key", fmt::format("if $key != 'a' {{ $context.not_found }}\n"
                                                    "$context.cached_file_data('{}/token')",
                                                    outside.root()));
  EXPECT_EQ(site.resolver().lookup("a"), "hunter2");
  EXPECT_THROW(site.resolver({}, {.allowed_paths = {{site.root()}}}).lookup("a"), Error);
  EXPECT_THROW(site.resolver({}, {.confine_to = site.root()}).lookup("a"), Error);
  EXPECT_THROW(site.resolver({}, {.confine_locations = true}).lookup("a"), Error);
}

TEST(PuppetFunctions, AnUnknownHashIsAnErrorOrLeavesItsLevelUnseen) {
  for (const char* kind : {"data_hash", "lookup_key", "data_dig"}) {
    const FunctionSite site(kind, "fqdn_rand(9)");
    EXPECT_THAT(
        [&] { site.resolver().find("a"); },
        ThrowsMessage<BackendError>(HasSubstr(": modules/site/functions/data.pp:2: fqdn_rand() is not evaluated")));
    const Resolver resolver = site.resolver({.unknowns = true});
    resolver.survey();
    EXPECT_TRUE(resolver.levels().front().unseen) << kind;
    EXPECT_EQ(resolver.lookup("a"), "common");
  }
}

TEST(PuppetFunctions, OneUnknownKeyLeavesTheOthersKnown) {
  const FunctionSite site("lookup_key", "if $key == 'a' { fqdn_rand(9) } else { $context.not_found }");
  const Resolver resolver = site.resolver({.unknowns = true});
  EXPECT_TRUE(resolver.lookup("a").has_mark(Value::unknown));
  EXPECT_EQ(resolver.lookup("b"), "common");
  EXPECT_FALSE(resolver.may_hide("b"));
}

TEST(PuppetFunctions, RunInTheFleetCommands) {
  const FunctionSite site("data_hash", "$data = {'a' => $facts['role']} $data");
  EXPECT_THAT(
      run_in(site.root(), "hierax dump --nodes nodes"),
      Ends(0, AllOf(HasSubstr(R"("db1","key":"a","value":"db")"), HasSubstr(R"("web1","key":"a","value":"web")"))));
  commit_all(site.root());
  site.define("data_hash", "$data = {'a' => 'web'} $data");
  EXPECT_THAT(run_in(site.root(), "hierax diff --nodes nodes HEAD ."), Ends(1, HasSubstr("a on 1 node: db1")));

  site.define("data_hash", "fqdn_rand(9)");
  const os::ProcessResult dumped = run_in(site.root(), "hierax dump --nodes nodes");
  EXPECT_NE(dumped.status, 0);
  EXPECT_THAT(dumped.output + dumped.error_tail, HasSubstr("fqdn_rand() is not evaluated"));
  EXPECT_THAT(run_in(site.root(), "hierax check --nodes nodes").output, HasSubstr("fqdn_rand() is not evaluated"));
}

TEST(PuppetFunctions, ADiffSeesAChangeToAFunctionThatCannotListItsKeys) {
  const FunctionSite site("lookup_key",
                          "if $key == 'own' and $facts['role'] == 'db' { 1 } else { $context.not_found }");
  commit_all(site.root());
  site.define("lookup_key", "if $key == 'own' and $facts['role'] == 'db' { 2 } else { $context.not_found }");
  EXPECT_THAT(run_in(site.root(), "hierax diff --nodes nodes HEAD ."), Ends(1, HasSubstr("own on 1 node: db1")));
}

TEST(LookupWithCompile, TakesTheSettingsAndNamesAnUnknown) {
  const Tree site;
  site.write("hiera.yaml", "version: 5\n");
  site.write("environment.conf", "modulepath = modules\n");
  site.write("data/common.yaml", "url: '%{zone}:%{web::port}'\ndrawn: '%{lot}'\n");
  site.write("manifests/site.pp", "$lot = fqdn_rand(9)\nclass web ($port = 80) {}\ninclude web\n");
  site.write("nodes/web1.yaml", "role: web\n");
  site.write(".hierax.yaml", "format: 1\nnodes: nodes\nvariables: {zone: east}\n");
  const std::string lookup = "hierax lookup --compile --settings .hierax.yaml --render-as s ";
  EXPECT_THAT(run_in(site.root(), lookup + "url"), Ends(0, "east:80\n"));
  EXPECT_THAT(run_in(site.root(), lookup + "drawn"), Refuses("common.yaml:2: the answer depends on $lot"));
  EXPECT_THAT(run_in(site.root(), lookup + "drawn --scope lot=3"), Ends(0, "3\n"));
}

}  // namespace
}  // namespace hierax::test
