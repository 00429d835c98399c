// What a resolver tells besides values: dependencies, marks, unknowns and positions.
#include <gmock/gmock.h>

#include "hierax/render.h"
#include "hierax/resolver.h"
#include "support/file_system/memory.h"
#include "support/text.h"
#include "value/template.h"

namespace hierax {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::Not;

class Tracking : public testing::Test {
 protected:
  Resolver resolver(ResolverOptions options = {}) const {
    const Site site(SiteOptions{.hiera_config = "/site/hiera.yaml",
                                .on_warning = [this](const Warning& warning) { warnings.push_back(warning.kind); },
                                .files = files});
    return {site, Scope({.facts = {{"role", "web"}}}), std::move(options)};
  }

  const std::shared_ptr<MemoryFiles> files = MemoryFiles::with(
      {{"/site/hiera.yaml",
        "version: 5\nhierarchy: [{name: role, path: '%{role}.yaml'}, {name: common, path: common.yaml}]\n"}});
  mutable std::vector<WarningKind> warnings;
};

TEST_F(Tracking, AnAnswerTellsTheFilesKeysAndVariablesThatItRead) {
  files->write("/site/data/web.yaml", "a: \"%{lookup('b.0')} %{lookup('none')}\"\n");
  files->write("/site/data/common.yaml", "b: ['%{facts.role}']\nc: 1\n");
  const Traced traced = resolver().trace("a");
  EXPECT_THAT(traced.keys, ElementsAre("a", "b", "none"));
  EXPECT_THAT(traced.variables, ElementsAre("facts.role"));
  EXPECT_THAT(traced.sources, ElementsAre(Field(&Source::position, Position{"/site/data/common.yaml", 1, 1}),
                                          Field(&Source::position, Position{"/site/data/web.yaml", 1, 1})));
}

TEST_F(Tracking, ATypeErrorAfterAMergeNamesTheFileWithTheBadValue) {
  files->write("/site/data/web.yaml", "ports: [80]\n");
  files->write("/site/data/common.yaml", "ports:\n  - 22\n  - ssh\n");
  const auto ask = [&] { resolver().find("ports", {.value_type = "Array[Integer]", .merge = Merge::parse("unique")}); };
  EXPECT_THAT(
      ask, testing::Throws<TypeError>(testing::Property(&Error::position, Position{"/site/data/common.yaml", 3, 5})));
}

TEST_F(Tracking, ASecretTravelsThroughInterpolationMergesAndConversion) {
  files->write("/site/data/web.yaml",
               "pass: DEC::PKCS7[x]!\ndb: {url: \"a%{lookup('pass')}\"}\ntext: \"%{alias('db')}\"\n");
  files->write("/site/data/common.yaml",
               "db: {port: 1}\nlookup_options: {db: {merge: deep}, text: {convert_to: String}}\n");
  EXPECT_EQ(render(resolver({.redact = true}).lookup("db"), RenderFormat::json),
            "{\"port\":1,\"url\":\"Sensitive [value redacted]\"}\n");
  EXPECT_TRUE(resolver().lookup("text").has_mark(Value::secret));
}

TEST_F(Tracking, AnExplanationHidesAllThatGoesIntoASensitiveValue) {
  files->write("/site/data/common.yaml",
               "raw: hunter1\npass: \"hunter2 %{lookup('raw')}\"\nurl: \"%{lookup('pass')}\"\n"
               "lookup_options: {pass: {convert_to: 'Sensitive[String]'}}\n");
  for (const std::string key : {"pass", "url"}) {
    const Explanation explanation = resolver().explain({key});
    EXPECT_THAT(explanation.text + render(explanation.tree, RenderFormat::yaml), Not(HasSubstr("hunter"))) << key;
  }
}

TEST_F(Tracking, AnUndefinedVariableIsAnErrorOrAnUnknown) {
  files->write(
      "/site/data/common.yaml",
      "host: db-%{::zone}.example.com\nport: \"%{lookup('host.a')}\"\nlookup_options: {port: {convert_to: Integer}}\n");
  EXPECT_THROW(resolver().find("host"), InterpolationError);
  for (const char* key : {"host", "port"}) {
    const Value value = resolver({.unknowns = true}).lookup(key);
    EXPECT_EQ(value, Value("db-<unknown $zone>.example.com"));
    EXPECT_TRUE(value.has_mark(Value::unknown));
  }
}

TEST_F(Tracking, AMissingKeyIsUnknownOnlyWhereALevelMayHideIt) {
  files->write("/site/data/common.yaml", "a: \"%{lookup('b')}\"\nc: \"%{lookup('ntp::b')}\"\n");
  EXPECT_EQ(resolver({.unknowns = true}).lookup("a"), Value(""));
  files->write("/site/Puppetfile", "mod 'puppetlabs-ntp', '1.0.0'\n");
  EXPECT_EQ(resolver({.unknowns = true}).lookup("c"), Value("<unknown lookup('ntp::b')>"));
  files->link("/site/data/web.yaml", "/private/web.yaml");
  EXPECT_EQ(resolver({.unknowns = true}).lookup("a"), Value("<unknown lookup('b')>"));
  EXPECT_EQ(resolver({.unknowns = true}).levels().front().unseen.value_or(ConfigError("")).message(),
            "it is a link to nothing");
}

TEST_F(Tracking, ALinkLoopIsAbsentWithAWarning) {
  files->write("/site/data/common.yaml", "a: 1\n");
  files->link("/site/data/web.yaml", "web.yaml");
  EXPECT_EQ(resolver().lookup("a"), Value(1));
  EXPECT_THAT(warnings, ElementsAre(WarningKind::link_loop));
}

TEST_F(Tracking, AHierarchyFollowsAVariableThatChanges) {
  files->write("/site/data/web.yaml", "a: web\n");
  files->write("/site/data/db.yaml", "a: db\n");
  std::optional<Value> role;
  const Resolver changing = resolver({.variables = [&](std::string_view) { return role; }});
  EXPECT_EQ(changing.lookup("a"), Value("web"));
  role = "db";
  EXPECT_EQ(changing.lookup("a"), Value("db"));
}

TEST_F(Tracking, AGlobOfManyFilesGivesTheSameAnswersOnceItIsIndexed) {
  files->write("/site/hiera.yaml", "version: 5\nhierarchy: [{name: all, glob: '*.yaml'}]\n");
  for (int file = 10; file < 40; ++file) {
    files->write(
        fmt::format("/site/data/{}.yaml", file),
        fmt::format(
            "k{}: [{}, {}]\nlookup_options: {{'^k[0-4]': {{merge: unique}}, '^k55?': {{convert_to: String}}}}\n",
            file % 17, file, file));
  }
  const Resolver warm = resolver();
  for (int key = 0; key < 40; ++key) {
    const std::string name = fmt::format("k{}", key % 20);
    EXPECT_EQ(warm.find(name), resolver().find(name)) << name;
  }
  EXPECT_EQ(warm.lookup("k0"), Value(Array{17, 34}));
  EXPECT_EQ(warm.lookup("k5"), Value("[22, 22]"));
}

TEST(TemplateParts, AreSplitOnceAndSurviveAssignment) {
  Value text = "plain";
  text = Value("a%{ b.c }%{}%{lookup('d')}e%{f");
  const Template& parsed = text.as_template();
  ASSERT_EQ(parsed.parts().size(), 3U);
  EXPECT_TRUE(parsed.parts()[0].is_variable() && parsed.parts()[1].is_empty() && parsed.parts()[2].is_lookup());
  EXPECT_EQ(parsed.parts()[0].argument, "b.c");
  EXPECT_EQ(parsed.rest(), "e%{f");
  EXPECT_EQ(&Value(text).as_template(), &parsed);
}

}  // namespace
}  // namespace hierax
