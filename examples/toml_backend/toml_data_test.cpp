#include "toml_data.h"

#include <hierax/backend_contract.h>

#include <fstream>

namespace {

using hierax::Array;
using hierax::BackendContract;
using hierax::Hash;
using hierax::Value;

/// JSON spells the contract's strings, numbers and arrays as TOML does.
std::string to_toml(const Value& value) {
  std::string text = hierax::render(value, hierax::RenderFormat::json);
  text.pop_back();
  return text;
}

void write_members(std::ostream& file, const std::string& prefix, const Hash& table) {
  for (const auto& [key, value] : table) {
    if (value.is_hash()) {
      write_members(file, prefix + to_toml(key) + '.', value.as_hash());
    } else {
      file << prefix << to_toml(key) << " = " << to_toml(value) << '\n';
    }
  }
}

hierax::BackendUnderTest toml_under_test() {
  hierax::Backends backends;
  backends.add_file_format("toml_data", parse_toml);
  const auto write = [](const std::string& folder, const Hash& data) {
    std::ofstream file(folder + "/a.toml");
    write_members(file, "", data);
    return Hash{{"path", "a.toml"}};
  };
  const auto damage = [](const std::string& folder) { std::ofstream(folder + "/a.toml") << "text = [\n"; };
  return {"toml_data", *backends.find("toml_data"), write, damage};
}

INSTANTIATE_TEST_SUITE_P(Toml, BackendContract, testing::Values(toml_under_test()));

TEST(TomlData, KeepsTheOrderAndLinesOfKeys) {
  const Hash data = parse_toml("zebra = 1\n\n[[ants]]\nname = 'a'\n", "a.toml");
  EXPECT_TRUE(identical(data, Hash{{"zebra", 1}, {"ants", Array{Hash{{"name", "a"}}}}})) << Value(data);
  EXPECT_EQ(data.find_entry("ants")->key.line(), 3);
}

TEST(TomlData, GivesDatesAndTimesAsStrings) {
  EXPECT_EQ(Value(parse_toml("k = [2024-01-31, 07:30:00, 2024-01-31T07:30:00Z]", "a.toml")),
            Value(Hash{{"k", Array{"2024-01-31", "07:30:00", "2024-01-31T07:30:00Z"}}}));
}

TEST(TomlData, ReadsAFileSavedOnWindows) {
  EXPECT_EQ(Value(parse_toml("\xEF\xBB\xBFk = 'é'\r\nj = 2\r\n", "a.toml")), Value(Hash{{"k", "é"}, {"j", 2}}));
}

TEST(TomlData, NamesTheLineOfASyntaxError) {
  try {
    parse_toml("a = 1\nb = = 2\n", "a.toml");
    FAIL() << "it parsed";
  } catch (const hierax::BackendError& error) {
    EXPECT_EQ(error.position().to_string(), "a.toml:2");
  }
}

}  // namespace
