#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "fleet/model/state.h"
#include "tests/fleet/sample_site.h"

namespace hierax::test {
namespace {

fleet::ClassifiedNode classified_by(const std::string& output, const std::string& settings = "") {
  const SampleSite site({{".hierax.yaml", "format: 1\nclassifier: enc\n" + settings}, {"enc/db1.yaml", output}});
  const Fleet fleet = site.fleet();
  return fleet.state().classifier.classify(fleet.nodes().front());
}

TEST(Classifier, ReadsAllOutputThatPuppetAccepts) {
  for (const char* output :
       {"name: db1\ngroups: []\nclasses: {}\nparameters: {tier: web}", ":classes: []\n:parameters:\n  :tier: :web",
        "environment:\nclasses:\nparameters: {tier: web}",
        "environment: false\nparameters: {tier: web, environment: x}", R"({"parameters": {"tier": "web"}})"}) {
    const fleet::ClassifiedNode node = classified_by(output);
    EXPECT_EQ(*node.scope.find("tier"), Value("web")) << output;
    EXPECT_EQ(node.scope.environment(), "production") << output;
  }
  EXPECT_EQ(classified_by(":environment: :test").scope.environment(), "test");
}

TEST(Classifier, KeepsClassesWithTheirParameters) {
  EXPECT_EQ(Value(classified_by("classes: [a, b]").classes), Value(Hash{{"a", {}}, {"b", {}}}));
  EXPECT_EQ(Value(classified_by("classes: {a: {port: 80}, b: , c: {}}").classes),
            Value(Hash{{"a", Hash{{"port", 80}}}, {"b", {}}, {"c", {}}}));
}

TEST(Classifier, MalformedOutputNamesItsLine) {
  EXPECT_THAT([] { classified_by("classes: []\nparameters: [a]\n"); },
              testing::ThrowsMessage<FactsError>(testing::HasSubstr("enc/db1.yaml:2: parameters must be a hash")));
}

TEST(Classifier, RulesInterpolateAsDataDoes) {
  const Scope scope = classified_by("parameters: {racks: {a.b: [7]}}", R"(variables:
  whole: '%{ ::racks."a.b" }'
  mixed: "%{scope('role')}-%{racks.'a.b'.0}%{}-%{literal('%')}{x} %{open"
  absent: 'a%{nothing}'
)")
                          .scope;
  EXPECT_EQ(*scope.find("whole"), Value(Array{7}));
  EXPECT_EQ(*scope.find("mixed"), Value("db-7-%{x} %{open"));
  EXPECT_EQ(scope.find("absent"), nullptr);
}

}  // namespace
}  // namespace hierax::test
