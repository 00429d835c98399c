// What a compile does when nothing is unknown.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/os/parallel.h"
#include "tests/manifests/sample_site.h"

namespace hierax::manifests {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Evaluation, AParameterComesFromTheDeclarationTheDataOrTheDefault) {
  SampleSite site;
  site.data = {{"web::given", "data"}, {"web::undef", "data"}, {"web::found", "data"}, {"web::null", nullptr}};
  site.add("web/manifests/init.pp", R"(class web($given, $undef, $found = 1, $null = 2, $absent = "${found}!") {
    lookup("${given} ${undef} ${found} ${null} ${absent}") |$key| { 0 }
  })");
  const Evaluation result = site.run("class { 'web': given => 'code', undef => undef }");
  EXPECT_THAT(keys_of(result),
              ElementsAre("web::undef", "web::found", "web::null", "web::absent", "code data data 2 data!"));
  ASSERT_EQ(result.parameters_given.size(), 1);
  EXPECT_EQ(result.parameters_given[0].key, "web::given");
  EXPECT_THAT(result.failures, IsEmpty());
}

TEST(Evaluation, ReportsWhatTheDataLacksAndGoesOn) {
  SampleSite site;
  site.data = {{"web::port", "80"}, {"classes", Array{"web", "web::vhost", "web::gone"}}};
  site.add("web/manifests/init.pp", "class web(Integer $port = 1,\n Optional[String] $user) {}");
  site.add("web/manifests/vhost.pp", "define web::vhost {}");
  const Evaluation result = site.run("lookup('classes', Array, 'unique').include lookup('motd') lookup('broken')");
  EXPECT_THAT(failures_of(result), ElementsAre("expected Integer, got String", "the class web needs a value for $user",
                                               "there is no class web::vhost", "there is no class web::gone",
                                               "no data has the key motd", "bad data"));
  EXPECT_EQ(result.failures[1].position.to_string(), "/env/modules/web/manifests/init.pp:2");
  EXPECT_EQ(result.failures[2].listed_by, "classes");
  EXPECT_EQ(result.first_failure, 0);
  EXPECT_EQ(result.lookups_before_failure, 2);
}

TEST(Evaluation, NothingAfterFailIsProven) {
  const Evaluation result = SampleSite().run("lookup('var_a') fail('hunter2') lookup('b')");
  EXPECT_THAT(keys_of(result), ElementsAre("var_a", "b?"));
  EXPECT_THAT(failures_of(result), ElementsAre("the code calls fail()", "no data has the key b?"));
}

TEST(Evaluation, ALookupSeesTheVariablesOfItsMoment) {
  const Evaluation result = SampleSite().run(R"(
    class base { $inherited = 'base' }
    class web inherits base { $role = 'class' lookup('var_role') lookup('var_::role') lookup('var_inherited') }
    lookup('var_role')
    $role = 'top'
    include web
    lookup('var_web::inherited')
    ['lambda'].each |$role| { lookup('var_role') }
  )");
  EXPECT_THAT(answers_of(result), ElementsAre("unset", "class", "top", "base", "base", "lambda"));
  EXPECT_EQ(Value(result.top_scope), Value(Hash{{"role", "top"}}));
}

TEST(Evaluation, AGivenVariableWins) {
  SampleSite site;
  site.settings = {{"role", "given"}, {"site", "given"}};
  EXPECT_THAT(answers_of(site.run("$role = 'a' node default { $site = 'b' $os = 'c' "
                                  "lookup('var_role') lookup('var_site') lookup('var_os') }")),
              ElementsAre("given", "given", "c"));
}

TEST(Evaluation, ChoosesTheNodeBlock) {
  const auto chosen = [](const char* blocks) { return Value(SampleSite().run(blocks).node_scope); };
  EXPECT_EQ(chosen("node /web/ { $a = 1 } node 'WEB01.example.com' { $a = 2 }"), Value(Hash{{"a", 2}}));
  EXPECT_EQ(chosen("node default {} node /^([a-z]+)/ { $a = $1 } node /01/ {}"), Value(Hash{{"a", "web"}}));
  EXPECT_EQ(chosen("node web01 {} node default { $a = 3 }"), Value(Hash{{"a", 3}}));
  EXPECT_TRUE(SampleSite().run("node db {}").first_failure);
}

TEST(Evaluation, DefinedTypesAndTheClassifiersClassesRunLast) {
  SampleSite site;
  site.classes = {{"plain", nullptr}, {"tuned", Hash{{"a", 1}}}};
  EXPECT_THAT(keys_of(site.run(R"(
    define thing($size = 1) { hiera("${title}${size}", 0) }
    class plain($a = 0) {}
    class tuned($a, $b = 0) {}
    thing { default: size => 2; ['a', 'b']: ; 'c': size => 3 }
    create_resources('thing', { d => {} })
    hiera('first', 0)
  )")),
              ElementsAre("first", "a2", "b2", "c3", "d1", "tuned::b", "plain::a"));
}

TEST(Evaluation, EachFunctionPassesItsMerge) {
  SampleSite site;
  site.data = {{"classes", Array{"a"}}};
  const Evaluation result = site.run(R"(class a {}
    lookup(['x', 'y'], { merge => { strategy => deep }, default_value => 1 })
    hiera('x', 1) hiera_array('x', []) hiera_hash('x') |$key| { 1 } hiera_include('classes'))");
  Texts merges;
  for (const LookupMade& lookup : result.lookups) merges.push_back(ruby::to_s(lookup.merge));
  EXPECT_THAT(merges,
              ElementsAre(R"({"strategy"=>"deep"})", R"({"strategy"=>"deep"})", "first", "unique", "hash", "unique"));
  EXPECT_THAT(classes_of(result), ElementsAre("a"));
}

TEST(Evaluation, RunsFunctionsAndTemplates) {
  SampleSite site;
  site.add("web/functions/key.pp", R"(function web::key($n) { if $n == 0 { return('k') } "${web::key($n - 1)}${n}" })");
  site.add("web/templates/a.epp", "<% |$key, $suffix = '!'| %><%= hiera(\"${key}${suffix}\", 0) %>");
  const Evaluation result = site.run("epp('web/a', key => web::key(2))\n$x = 'x' inline_epp('<%= hiera($x, 0) %>')");
  EXPECT_THAT(keys_of(result), ElementsAre("k12!", "x"));
  EXPECT_EQ(result.lookups[1].position.to_string(), "/env/manifests/site.pp:2");
}

TEST(Evaluation, ASecondDeclarationOfAClassFails) {
  EXPECT_THAT(failures_of(SampleSite().run("class a {} include a class { 'a': }")),
              ElementsAre("the class a is declared already"));
  EXPECT_THAT(failures_of(SampleSite().run("class a inherits b {} class b inherits a {} include a")),
              ElementsAre("the class inherits from itself"));
}

TEST(Evaluation, SecretsStayMarkedAndOutOfKeys) {
  SampleSite site;
  site.data = {{"password", Value("hunter2").marked(Value::secret)}};
  const Evaluation result = site.run(R"($a = "x${lookup('password').upcase}"[0, 3] hiera("k${a}", 0) include $a)");
  EXPECT_TRUE(result.top_scope.find("a")->has_mark(Value::secret));
  EXPECT_THAT(keys_of(result), ElementsAre("password", "*?"));
  EXPECT_THAT(result.classes, IsEmpty());
}

TEST(Evaluation, ThreadsShareTheCode) {
  SampleSite site;
  site.add("web/manifests/init.pp", "class web(Pattern[/a/] $a = 'a') { if $a =~ /a/ { hiera('b', 0) } }");
  const Code& code = site.load("include web");
  std::vector<Texts> keys(4);
  os::parallel_for(
      keys.size(), [&](std::size_t index) { keys[index] = keys_of(evaluate(code, {"a", site}, site)); }, keys.size());
  EXPECT_THAT(keys, testing::Each(ElementsAre("web::a", "b")));
}

}  // namespace
}  // namespace hierax::manifests
