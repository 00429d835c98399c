#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/manifests/sample_site.h"

namespace hierax::manifests {
namespace {

using Outcome = HieraReply::Outcome;

struct SampleContext : LookupContext {
  Value interpolate(const Value& value) override { return replace_all(value.as_string(), "%{a}", "A"); }
  void explain(const std::string& text) override { explained += text; }
  void cache(const Value& key, const Value& value) override { entries.set(key, value); }
  Hash cached_entries() override { return entries; }
  std::string read_file(const std::string& path) override { return "text of " + path; }
  std::string environment_name() override { return "production"; }
  Value module_name() override { return {}; }

  std::string explained;
  Hash entries;
};

HieraReply call_with_body(std::string_view body, SampleContext& context, const Value& options = Hash{{"path", "/a"}}) {
  SampleSite site;
  site.add(
      "web/functions/data.pp",
      fmt::format(
          "function web::data($key, Struct[{{path => String}}] $options, Puppet::LookupContext $context) {{\n{}\n}}",
          body));
  return call_backend(site.load(""), "web::data", {"k", options}, context, {.variables = site}, site);
}

TEST(PuppetBackend, UsesTheContext) {
  SampleContext context;
  const char* body = R"(
    if $context.cache_has_key($key) { return("cached ${context.cached_value($key)}") }
    $context.explain || { "reading ${options['path']}" }
    $context.cache($key, $context.cached_file_data($options['path']) |$text| { $context.interpolate("%{a} ${text}") })
  )";
  EXPECT_EQ(call_with_body(body, context).value, "A text of /a");
  EXPECT_EQ(call_with_body(body, context).value, "cached A text of /a");
  EXPECT_EQ(context.explained, "reading /a");
}

TEST(PuppetBackend, HasFourOutcomes) {
  SampleContext context;
  EXPECT_EQ(call_with_body("undef", context).outcome, Outcome::found);
  EXPECT_EQ(call_with_body("[1].each |$a| { $context.not_found } 1", context).outcome, Outcome::not_found);
  EXPECT_EQ(call_with_body("fail('no')", context).outcome, Outcome::error);
  EXPECT_THAT(call_with_body("1", context, Hash()).reason, testing::HasSubstr("data.pp:1: $options"));
  EXPECT_EQ(call_with_body("u()", context).reason, "modules/web/functions/data.pp:2: u() is not evaluated");
  EXPECT_EQ(call_with_body("if u() { $context.not_found } 1", context).outcome, Outcome::unknown);
  EXPECT_EQ(call_with_body("if u() { fail('no') } 1", context).outcome, Outcome::unknown);
}

}  // namespace
}  // namespace hierax::manifests
