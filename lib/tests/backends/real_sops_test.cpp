#include <limits>

#include "support/os/process.h"
#include "tests/backends/one_level.h"

namespace hierax::test {
namespace {

class RealSops : public OneLevel {
 protected:
  void SetUp() override {
    for (const char* program : {"sops", "age-keygen"}) {
      if (!os::find_program(program)) GTEST_SKIP() << program << " is not in PATH";
    }
    variables() = {{"PATH", Surroundings().variable("PATH").value_or("")},
                   {"HOME", files.root()},
                   {"SOPS_DISABLE_VERSION_CHECK", "1"}};
    variables()["SOPS_AGE_KEY"] = output_of({"age-keygen"});
    recipient_ = trim(output_of({"age-keygen", "-y"}, variables()["SOPS_AGE_KEY"]));
  }

  std::string output_of(std::vector<std::string> arguments, const std::string& input = "") {
    const os::ProcessResult result = os::run_process({.arguments = std::move(arguments),
                                                      .working_directory = files.root(),
                                                      .environment = variables(),
                                                      .inherit_environment = false,
                                                      .input = input});
    EXPECT_TRUE(result.succeeded()) << result.error_tail;
    return result.output;
  }

  std::string encrypted(const std::string& extension, std::string_view plaintext) {
    return output_of({"sops", "--encrypt", "--age", recipient_, files.write("plain" + extension, plaintext)});
  }

  void use_file(std::string_view function, std::string_view name, std::string_view bytes) const {
    files.write(fmt::format("data/{}", name), bytes);
    use_level(fmt::format("data_hash: {}, path: '{}'", function, name));
  }

  /// Every way to read one format gives `expected`.
  void expect_data(const std::string& extension, std::string_view forcing_function, std::string_view plaintext,
                   const Hash& expected) {
    const std::string bytes = encrypted(extension, plaintext);
    for (const auto& [function, name] : std::map<std::string_view, std::string>{
             {"sops_data", "a" + extension}, {"sops", "-a é" + extension}, {forcing_function, "a.enc"}}) {
      use_file(function, name, bytes);
      const Value data = resolver().to_hash();
      EXPECT_TRUE(identical(data, expected)) << function << " gives " << data;
    }
  }

 private:
  std::string recipient_;
};

TEST_F(RealSops, DecryptsYaml) {
  expect_data(".yaml", "sops_yaml", "# note\nz: café\na: {list: [1, 2.5, true, null, '1']}\nmotd: on %{node}\n",
              {{"z", "café"}, {"a", Hash{{"list", Array{1, 2.5, true, nullptr, "1"}}}}, {"motd", "on web"}});
}

TEST_F(RealSops, KeepsStringsThatLookLikeOtherValues) {
  const Array strings{"yes",        "no",    "on",   "010", "1_000", "12:30", "~",   ":symbol",
                      "2024-01-31", "1,000", "tRue", "<<",  "1e3",   "nULL",  "0x_", "2001-12-14 21:59:43.10 -5"};
  expect_data(".yaml", "sops_yaml", render(Hash{{"k", strings}}, RenderFormat::json), {{"k", strings}});
}

TEST_F(RealSops, KeepsNumbersAndSymbolKeys) {
  expect_data(".yaml", "sops_yaml", ":k: [-7, 0.1, 1.0e+21, 2.5e-9, .inf]\n",
              {{"k", Array{-7, 0.1, 1e21, 2.5e-9, std::numeric_limits<double>::infinity()}}});
}

TEST_F(RealSops, DecryptsJson) {
  expect_data(".json", "sops_json", R"({"z": "<é>\n", "a": [1, 2.5, null]})",
              {{"z", "<é>\n"}, {"a", Array{1, 2.5, nullptr}}});
}

TEST_F(RealSops, DecryptsIniAsSectionsOfStrings) {
  expect_data(".ini", "sops_ini", "top = 1\n; note\n[db]\nport = 5432\nmotd = \"\"\"a\n[injected]\nb = c\"\"\"\n",
              {{"DEFAULT", Hash{{"top", "1"}}}, {"db", Hash{{"port", "5432"}, {"motd", "a\n[injected]\nb = c"}}}});
}

TEST_F(RealSops, DecryptsDotenvAsStrings) {
  expect_data(".env", "sops_dotenv", "# note\nPORT=80\nQUOTED=\"a\"\nLINES=a\\nINJECTED=b\n",
              {{"PORT", "80"}, {"QUOTED", "\"a\""}, {"LINES", "a\nINJECTED=b"}});
}

TEST_F(RealSops, ReadsYamlAsCheckedOutOnWindows) {
  use_file("sops", "a.yaml",
           fmt::format("{}{}", byte_order_mark, replace_all(encrypted(".yaml", "j: 1\nk: é\n"), "\n", "\r\n")));
  EXPECT_EQ(resolver().lookup("k"), "é");
}

TEST_F(RealSops, GivesTheLinesOfTheEncryptedFile) {
  use_file("sops", "a.yaml", encrypted(".yaml", "certificate: |\n  one\n  two\n  three\nk: 1\n"));
  const Source source = resolver().trace("k").sources.at(0);
  EXPECT_EQ(source.position.line, 2);
  EXPECT_TRUE(source.secret);
}

TEST_F(RealSops, FailsWithoutTheKey) {
  use_file("sops", "a.yaml", encrypted(".yaml", "k: 1\n"));
  variables()["SOPS_AGE_KEY"] = output_of({"age-keygen"});
  EXPECT_THAT(finding("k"),
              fails_with<BackendError>("a.yaml: sops exited with status 128: Failed to get the data key"));
}

TEST_F(RealSops, RefusesAFileThatIsNotEncrypted) {
  use_file("sops", "a.yaml", "k: 1\n");
  EXPECT_THAT(finding("k"), fails_with<BackendError>("sops metadata not found"));
}

TEST_F(RealSops, RefusesAnEditedFileWithoutShowingItsContent) {
  const std::string bytes = encrypted(".yaml", "removed: 1\nk: hunter2\n");
  use_file("sops", "a.yaml", bytes.substr(bytes.find('\n') + 1));
  EXPECT_THAT(finding("k"), testing::ThrowsMessage<BackendError>(testing::AllOf(
                                testing::HasSubstr("MAC mismatch"), testing::Not(testing::HasSubstr("hunter2")))));
}

}  // namespace
}  // namespace hierax::test
