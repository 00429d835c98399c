#include <gmock/gmock.h>

#include "../scratch_suite.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

using testing::HasSubstr;

std::string chain_of_lookups(const std::string& name, int length) {
  std::string data;
  for (int link = 0; link < length; ++link) {
    data += fmt::format("{0}{1}: \"%{{lookup('{0}{2}')}}\"\n", name, link, link + 1);
  }
  return data + fmt::format("{}{}: end\n", name, length);
}

TEST(Driver, AgreesWithPlainPuppetOnLongChainsAndWarnings) {
  if (!has_oracle()) GTEST_SKIP() << "run 'hierax-conform oracle install' first";
  const ScratchSuite suite;
  suite.write("tree/data/common.yaml", chain_of_lookups("k", 160) + "zone: 'a%{nosuch}'\n");
  suite.add_scenario("chain", R"(tree: ../tree
queries:
  - {name: long, args: [k0], expect: found}
  - {name: in-a-call, call: lookup, with: {name: k0}, expect: found}
  - {name: warning, args: [zone, --strict, warning], expect: found}
)");
  const os::ProcessResult warm = suite.run({"record"});
  EXPECT_EQ(warm.status, 0) << warm.output;
  EXPECT_THAT(suite.read("goldens/chain.json"), HasSubstr(R"({"kind":"undefined-variable","message":"Undefined)"));
  EXPECT_EQ(suite.run({"record", "--check", "--cold", "chain:long", "chain:warning"}).output,
            "Checked 2 of 2 queries: no change\n");
}

}  // namespace
}  // namespace hierax::harness
