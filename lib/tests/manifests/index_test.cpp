#include "manifests/index.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/manifests/sample_site.h"

namespace hierax::manifests {
namespace {

using testing::ElementsAre;

Texts calls_of(const Index& index) {
  Texts calls;
  for (const LookupCall& call : index.lookups) {
    calls.push_back(fmt::format("{}|{}|{}|{}", call.key.to_string(), ruby::to_s(call.merge), call.type,
                                call.default_text.value_or("-")));
  }
  return calls;
}

TEST(Index, HoldsEachKindOfDefinition) {
  SampleSite site;
  site.add("web/manifests/init.pp", "class web (\n  Integer[1] $port = 8 * 10,\n  $user,\n) inherits ::web::params {}");
  site.add("web/manifests/vhost.pp", "define web::vhost($root) {}");
  site.add("web/functions/port.pp", "function web::port() { 1 }");
  const Index& index = site.load("node 'A', /b/, default {}").index();

  const Parameter* port = index.parameter("web::port");
  ASSERT_NE(port, nullptr);
  EXPECT_EQ(port->type, "Integer[1]");
  EXPECT_EQ(port->default_text, "8 * 10");
  EXPECT_EQ(port->position, (Position{"/env/modules/web/manifests/init.pp", 2, 3}));
  EXPECT_EQ(index.classes.at("web").parent, "web::params");
  EXPECT_TRUE(index.defined_types.contains("web::vhost"));
  EXPECT_TRUE(index.functions.contains("web::port"));
  EXPECT_THAT(index.nodes.at(0).matches, ElementsAre("a", "/b/", "default"));
  EXPECT_TRUE(index.may_read("web::user"));
  EXPECT_FALSE(index.may_read("web::vhost::root"));
}

TEST(Index, FindsEveryFormOfLookup) {
  SampleSite site;
  site.add("web/templates/a.epp", "<%= lookup('in_epp') %>");
  const Index& index = site.load(R"(
    lookup('a', Hash, 'deep', {})
    'b'.lookup |$key| { 1 }
    lookup(['c', 'd'], { merge => { strategy => deep }, default_value => 2 })
    lookup({ name => e, value_type => String })
    $key = "f::${os}::g"
    lookup($key, undef, $merge)
    ['x'].each |$key| { hiera_array("h::${key}", []) }
    hiera_hash(['i', 3])
    notice("${hiera_include(j)}")
    call('hiera', 'k')
  )")
                           .index();
  EXPECT_THAT(calls_of(index), ElementsAre("a|deep|Hash|{}", "b|||\x7C$key| { 1 }", R"(c|{"strategy"=>"deep"}||2)",
                                           R"(d|{"strategy"=>"deep"}||2)", "e||String|-", "f::*::g|<unknown merge>||-",
                                           "h::*|unique||[]", "i|hash||3", "j|unique||-", "k|first||-", "in_epp|||-"));
}

TEST(Index, AVariableThatABranchMayHaveSetIsAnyKey) {
  SampleSite site;
  EXPECT_THAT(calls_of(site.load("$k = 'a' with() || { if u() { $k = 'b' } lookup($k) }").index()),
              ElementsAre("*|||-"));
}

TEST(Index, RubyAndErbMentionKeys) {
  SampleSite site;
  site.add("web/templates/conf", "\n<%= scope.call_function('lookup', ['motd.text']) %>");
  site.add("web/lib/puppet/functions/f.rb", "# users\nlookup(\"web::by_name::#{name}\")");
  const Index& index = site.load("notice(inline_template('<%= scope.function_hiera([\"web::inline\"]) %>'))").index();
  EXPECT_EQ(index.mentions.at("motd").to_string(), "/env/modules/web/templates/conf:2");
  EXPECT_TRUE(index.may_read("web::by_name::a"));
  EXPECT_TRUE(index.may_read("web::inline"));
  EXPECT_FALSE(index.may_read("users"));
}

TEST(Index, AFileThatDoesNotParseMakesItsKeysUnknown) {
  SampleSite site;
  site.add("web/manifests/ssl.pp", "class web::ssl (\n  $a $b\n) { lookup('other::key') }");
  const Index& index = site.load("").index();
  ASSERT_EQ(index.errors.size(), 1);
  EXPECT_EQ(index.errors[0].position().to_string(), "/env/modules/web/manifests/ssl.pp:2");
  EXPECT_TRUE(index.may_read("web::ssl::anything"));
  EXPECT_TRUE(index.may_read("other::key"));
  EXPECT_FALSE(index.may_read("web::port"));
}

TEST(Index, TheFirstModuleOnThePathWins) {
  SampleSite site;
  site.options.modulepath = {"/env/site", "/env/modules"};
  site.files->write("/env/site/web/manifests/init.pp", "class web($ours) {}");
  site.add("web/manifests/init.pp", "class web($theirs) {}");
  site.add("web/manifests/extra.pp", "class web::extra {}");
  const Code& code = site.load("");
  EXPECT_NE(code.index().parameter("web::ours"), nullptr);
  EXPECT_EQ(code.index().classes.size(), 1);
  EXPECT_FALSE(code.has_module("ntp"));
}

TEST(Code, ATypeWithAnAbsentAliasIsUnknown) {
  SampleSite site;
  site.add("web/types/level.pp", "type Web::Level = Enum['debug', 'info']");
  const Code& code = site.load("type Small = Integer[0, 9]");
  EXPECT_TRUE(code.type("Array[Web::Level]")->matches(Array{"info"}));
  EXPECT_FALSE(code.type("Small")->matches(10));
  EXPECT_FALSE(code.type("Optional[Stdlib::Port]"));
}

TEST(KeyPattern, ReadsTheKeyBeforeTheFirstDot) {
  EXPECT_TRUE(KeyPattern::literal("users.alice").reads("users"));
  EXPECT_FALSE(KeyPattern::literal("users.alice").reads("users.alice"));
  EXPECT_TRUE(KeyPattern::literal("'a.b'.c").reads("a.b"));
  EXPECT_TRUE((KeyPattern{{"a::", ".c"}}).reads("a::b"));
  EXPECT_TRUE((KeyPattern{{"a::", "::c"}}).reads("a::b::c"));
  EXPECT_FALSE((KeyPattern{{"a::", "::c"}}).reads("a::c"));
}

}  // namespace
}  // namespace hierax::manifests
