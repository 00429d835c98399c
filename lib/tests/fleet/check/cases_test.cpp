// Checks each tiny control repository in cases/*.yaml. A case has `files`, which are laid over the defaults here, and
// `findings`, which are all that it must get. The report must hold each text in `says`, and none in `hidden`. With
// `stand_ins`, the check is given no nodes.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "fleet/model/document.h"
#include "hierax/fleet_check.h"
#include "support/paths.h"
#include "support/text.h"
#include "tests/fixtures/tree.h"

namespace hierax::test {
namespace {

void lay_out(const Tree& tree, const Hash& files) {
  tree.write("environment.conf", "modulepath = site-modules:modules\n");
  tree.write("hiera.yaml", R"(version: 5
hierarchy:
  - {name: node, path: "nodes/%{trusted.certname}.yaml"}
  - {name: common, path: common.yaml}
)");
  tree.write("nodes/web01.example.com.yaml", R"(hostname: web01
clientcert: web01.example.com
os: {family: Debian, name: Debian, release: {major: "12"}, selinux: {enabled: false}}
networking: {ip: 192.0.2.10}
)");
  for (const auto& [name, text] : files) tree.write(name.as_string(), text.as_string());
}

std::vector<std::string> texts_of(const Hash& entry, const char* name) {
  std::vector<std::string> texts;
  if (const Value* list = entry.find(name)) {
    for (const Value& text : list->as_array()) texts.push_back(text.as_string());
  }
  return texts;
}

void check_case(const Hash& entry) {
  SCOPED_TRACE(entry.find("name")->as_string());
  const Tree tree;
  lay_out(tree, entry.find("files")->as_hash());
  FleetOptions options{.root = tree.root()};
  if (!entry.contains("stand_ins")) options.nodes = list_nodes(tree.path("nodes"));
  if (entry.find("files")->as_hash().contains(".hierax.yaml"))
    options.settings = FleetSettings::load(tree.path(".hierax.yaml"));
  const CheckReport report = check(Fleet(std::move(options)));

  std::vector<std::string> findings;
  findings.reserve(report.findings.size());
  for (const Finding& finding : report.findings) {
    findings.push_back(fmt::format("{} {} {}:{}", to_string(finding.severity), finding.rule,
                                   relative_name(report.root, finding.position.path), finding.position.line));
  }
  const std::string text = render(report, CheckFormat::text, report.root) + join(report.notes, "\n");
  EXPECT_EQ(findings, texts_of(entry, "findings")) << text;
  for (const std::string& part : texts_of(entry, "says")) EXPECT_THAT(text, testing::HasSubstr(part));

  write_baseline(report, tree.path("known.json"));
  const std::string all =
      text + render(report, CheckFormat::json, "") + render(report, CheckFormat::sarif, "") + tree.read("known.json");
  for (const std::string& part : texts_of(entry, "hidden")) EXPECT_THAT(all, testing::Not(testing::HasSubstr(part)));
}

class Cases : public testing::TestWithParam<const char*> {};

TEST_P(Cases, GetExactlyTheirFindings) {
  const Value cases = fleet::read_document(source_path(fmt::format("lib/tests/fleet/check/cases/{}.yaml", GetParam())));
  ASSERT_FALSE(cases.as_array().empty());
  for (const Value& entry : cases.as_array()) check_case(entry.as_hash());
}

INSTANTIATE_TEST_SUITE_P(Check, Cases, testing::Values("slips", "proof", "manifests"));

}  // namespace
}  // namespace hierax::test
