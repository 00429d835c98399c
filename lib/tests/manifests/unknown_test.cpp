// What may and what must happen when something is unknown.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/manifests/sample_site.h"

namespace hierax::manifests {
namespace {

using testing::ElementsAre;

Texts keys_for(std::string site_pp) {
  return keys_of(SampleSite().run(std::move(site_pp)));
}

TEST(Unknowns, WhatBothBranchesDoMustHappen) {
  const Evaluation result = SampleSite().run(R"(
    class both($a = 1) {} class one($a = 1) {}
    if u() { include both, one  $same = 1 $other = 1 $half = 1 } else { include both  $same = 1 $other = 2 }
  )");
  EXPECT_THAT(keys_of(result), ElementsAre("both::a", "one::a?"));
  EXPECT_THAT(classes_of(result), ElementsAre("both", "one?"));
  EXPECT_EQ(*result.top_scope.find("same"), 1);
  EXPECT_EQ(*result.top_scope.find("other"), "<unknown $other>");
  EXPECT_TRUE(result.top_scope.find("half")->has_mark(Value::unknown));
}

TEST(Unknowns, ABranchThatFailsDoesNotCount) {
  EXPECT_THAT(keys_for("case u() { 'a': { $key = 'k' } default: { fail('no') } } hiera($key, 0)"), ElementsAre("k"));
}

TEST(Unknowns, AClassThatMayBeDeclaredAlready) {
  EXPECT_THAT(keys_for("class a($p = 1) {} if u() { include a } include a"), ElementsAre("a::p"));
  EXPECT_THAT(keys_for("class a($p = 1) {} if u() { class { 'a': p => 2 } } include a"), ElementsAre("a::p?"));
  EXPECT_THAT(keys_for("class a($p = 1) {} class { 'a': p => u() }"), ElementsAre("a::p?"));
  EXPECT_THAT(keys_for("class a($p = 1) {} class { 'a': p => \"${u()}\" }"), ElementsAre());
  EXPECT_THAT(keys_for("class a($p = 1) {} include u() include a"), ElementsAre("a::p?"));
}

TEST(Unknowns, KeysBecomeOptionsOrPatterns) {
  EXPECT_THAT(keys_for("hiera(u() ? { 1 => 'a', default => 'b' }, 0)"), ElementsAre("a?", "b?"));
  EXPECT_THAT(keys_for("u().each |$name| { hiera(\"users::${name}::shell\", 0) }"), ElementsAre("users::*::shell?"));
  EXPECT_THAT(keys_for("lookup(['unseen', 'next']) |$keys| { hiera('last', 0) }"),
              ElementsAre("unseen", "next?", "last?"));
}

TEST(Unknowns, AJumpThatMayHappenMakesTheRestUncertain) {
  EXPECT_THAT(keys_for("function f() { if u() { return() } hiera(a, 0) } f() hiera(b, 0)"), ElementsAre("a?", "b"));
  EXPECT_THAT(keys_for("[a, b].each |$k| { hiera($k, 0) if u() { break() } }"), ElementsAre("a", "b?"));
  EXPECT_THAT(keys_for("[a, b].each |$k| { hiera($k, 0) if u() { next() } hiera(c, 0) }"), ElementsAre("a", "c?", "b"));
}

TEST(Unknowns, NoFailureIsProvenByAnUnknown) {
  SampleSite site;
  site.data = {{"a::typed", Value("ENC[...]").marked(Value::encrypted)}};
  EXPECT_THAT(failures_of(site.run("class a($unseen, Integer $typed) {} include a")), ElementsAre());
  EXPECT_THAT(failures_of(site.run("class a($p) {} class { 'a': * => u() }")), ElementsAre());
  EXPECT_FALSE(site.run("class a($p) {} if u() { include a }").first_failure);
}

TEST(Unknowns, DefaultsAndCollectorsHideArguments) {
  const std::string thing = "define thing($a = 1, $b = 2) { hiera(\"${a}/${b}\", 0) } ";
  EXPECT_THAT(keys_for(thing + "Thing { a => 3 } thing { 'x': }"), ElementsAre("*/2?"));
  EXPECT_THAT(keys_for(thing + "Thing { a => 3 } thing { 'x': a => 4 }"), ElementsAre("4/2"));
  EXPECT_THAT(keys_for(thing + "thing { 'x': b => 4 } Thing <| |> { b => 5 }"), ElementsAre("1/*?"));
  EXPECT_THAT(keys_for(thing + "@thing { 'x': }"), ElementsAre("1/2?"));
  EXPECT_THAT(keys_for(thing + "create_resources(thing, u())"), ElementsAre("*/*?"));
}

TEST(Unknowns, CodeThatWeCannotSeeMayDeclareAnyClass) {
  SampleSite site;
  site.add("web/manifests/init.pp", "class web($port = 1) {}");
  site.add("util/lib/puppet/parser/functions/role.rb", "function_include([name])");
  site.add("bad/manifests/init.pp", "class bad {");
  EXPECT_FALSE(site.run("u() file { 'a': }").may_read("web::port"));
  for (const char* source : {"include ntp", "ntp::peer { 'a': }", "include u()", "role('a')", "include bad"}) {
    const Evaluation result = site.run(source);
    EXPECT_TRUE(result.may_read("web::port")) << source;
    EXPECT_TRUE(result.may_read("ntp::servers")) << source;
    EXPECT_FALSE(result.may_read("web::prot")) << source;
    EXPECT_FALSE(result.unknowns.empty()) << source;
  }
  EXPECT_EQ(site.run("include bad").failures.at(0).kind, Failure::Kind::syntax_error);
}

TEST(Unknowns, AnAbsentFactIsUnknownForAStandIn) {
  SampleSite site;
  site.has_all_facts = false;
  EXPECT_THAT(keys_of(site.run("hiera($facts['os']['family'], 0) if $facts['os']['selinux'] { hiera(a, 0) }")),
              ElementsAre("Debian", "a?"));
}

TEST(Unknowns, AnyBlockMayRunForANodeWithoutAName) {
  SampleSite site;
  const Evaluation result =
      evaluate(site.load("node a { $role = 1 hiera(a, 0) } node /b/ { hiera(b, 0) }"), {"", site}, site);
  EXPECT_THAT(keys_of(result), ElementsAre("a?", "b?"));
  EXPECT_THAT(failures_of(result), ElementsAre());
  EXPECT_TRUE(result.node_scope.find("role")->has_mark(Value::unknown));
  EXPECT_THAT(keys_of(evaluate(site.load("node default { hiera(a, 0) }"), {"", site}, site)), ElementsAre("a"));
}

TEST(Unknowns, ARecursionUnderAnUnknownEnds) {
  EXPECT_THAT(keys_for("function f($n) { hiera(\"k${n}\", 0) if u() { f($n + 1) } } f(1)"), ElementsAre("k1", "k*?"));
  EXPECT_THAT(keys_for("define d { hiera($title, 0) if u() { d { \"${title}x\": } } } d { 'a': }"),
              ElementsAre("a", "*?"));
}

TEST(Unknowns, PastALimitNothingIsProven) {
  for (const char* source :
       {"function f() { f() } f()", "define d { d { \"${title}x\": } } d { 'a': }",
        "99.reduce('a') |$text, $i| { \"${text}${text}\" }", "999.each |$a| { 999.each |$b| { notice(1) } }"}) {
    SampleSite site;
    site.options.steps = 20'000;
    const Evaluation result = site.run(fmt::format("hiera(a, 0) {}", source));
    EXPECT_THAT(keys_of(result), ElementsAre("a?")) << source;
    EXPECT_EQ(result.unknowns.at(0).kind, Unknown::Kind::limit) << source;
    EXPECT_TRUE(result.may_read("anything")) << source;
  }
}

}  // namespace
}  // namespace hierax::manifests
