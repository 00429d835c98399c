// No error or warning shows decrypted text, and no explanation shows that of another key.

#include "tests/backends/eyaml_key.h"
#include "tests/backends/one_level.h"

namespace hierax::test {
namespace {

enum class Encryption { eyaml, sops };

class Secrecy : public OneLevel {
 protected:
  /// Strings go in the encrypted level, each under its key. Their secret part is "hunter2".
  void store(Encryption encryption, const std::map<std::string, std::string>& secrets) {
    Hash data;
    for (const auto& [name, text] : secrets)
      data.set(name, encryption == Encryption::eyaml ? key_.encrypt(text) : text);
    if (encryption == Encryption::sops) return sops_writes("a.json", render(data, RenderFormat::json));
    files.write("key.pem", key_.private_pem());
    files.write("data/a.eyaml", render(data, RenderFormat::json));
    use_level("lookup_key: eyaml_lookup_key, path: a.eyaml, options: {pkcs7_private_key: key.pem}");
  }

  void sops_writes(const std::string& name, std::string_view plaintext, int status = 0) {
    files.write("data/" + name, "{}");
    files.write("plaintext", plaintext);
    files.write_program("sops", fmt::format("#!/bin/sh\n/bin/cat plaintext\nexit {}", status));
    variables()["PATH"] = files.root();
    use_level("data_hash: sops_data, path: " + name);
  }

  /// The lookup must fail or warn, and keep the secret out of what it says.
  void expect_discreet_complaint(const std::string& name, const Query& query = {}) {
    for (const Strict strict : {Strict::warning, Strict::error}) {
      warnings.clear();
      std::string said;
      try {
        Resolver(Site(options), Scope({.facts = {{"list", Array{1}}}, .strict = strict})).find(name, query);
      } catch (const Error& error) {
        said = error.what();
      }
      for (const Warning& warning : warnings) said += fmt::format(" {} {}", warning.message, warning.subject);
      EXPECT_THAT(said, testing::AllOf(testing::Not(testing::IsEmpty()), testing::Not(testing::HasSubstr("hunter2"))));
    }
  }

 private:
  EyamlKey key_;
};

class SecrecyOf : public Secrecy, public testing::WithParamInterface<Encryption> {};

TEST_P(SecrecyOf, ASecretThatLooksLikeAnInterpolation) {
  files.write("data/common.yaml", "text: a\nlist: [1]\n");
  for (const char* secret :
       {"%{hunter2}", "%{scope('hunter2')}", "%{hunter2('a')}", "%{lookup('hunter2')}", "hunter2%{alias('text')}",
        "hunter2%{lookup('k')}", "%{\"hunter2.a}", "%{1.hunter2}", "%{list.hunter2}", "%{lookup('text.hunter2')}",
        "%{lookup('list.hunter2')}", "%{lookup('1.hunter2')}", "%{lookup('hunter2..a')}"}) {
    SCOPED_TRACE(secret);
    store(GetParam(), {{"k", secret}});
    expect_discreet_complaint("k");
  }
}

// The result of a lookup is interpolated once more, which undoes the escape.
TEST_P(SecrecyOf, AnEscapedSecretThatAPlainFileLooksUp) {
  store(GetParam(), {{"password", "%{literal('%')}{hunter2}"}});
  files.write("data/common.yaml", "k: \"%{lookup('password')}\"\n");
  expect_discreet_complaint("k");
}

TEST_P(SecrecyOf, ASecretOfTheWrongType) {
  store(GetParam(), {{"k", "(hunter2 "}});
  for (const char* type : {"Integer", "Enum[a]", "Pattern[/a/]", "String[1, 2]", "Variant[Enum[a], Array]"}) {
    SCOPED_TRACE(type);
    expect_discreet_complaint("k", {.value_type = type});
  }
  expect_discreet_complaint("k.member");
  files.write("data/common.yaml", "k: {a: 1}\n");
  expect_discreet_complaint("k", {.merge = Merge{Merge::Strategy::hash}});
}

TEST_P(SecrecyOf, ASecretThatCannotBeConverted) {
  store(GetParam(), {{"k", "(hunter2 "}});
  for (const char* type : {"Integer", "Float", "Numeric", "Boolean", "Hash", "Regexp", "Timestamp", "Timespan",
                           "SemVer", "SemVerRange", "Binary", "URI", "Type", "String[1, 2]", "Tuple[Integer]"}) {
    SCOPED_TRACE(type);
    files.write("data/common.yaml", fmt::format("lookup_options: {{k: {{convert_to: '{}'}}}}\n", type));
    expect_discreet_complaint("k");
  }
}

TEST_P(SecrecyOf, AnExplanationShowsOnlyTheKeyThatWasAskedFor) {
  store(GetParam(), {{"asked", "shown"}, {"other", "hunter2"}});
  const Resolver web = resolver();
  EXPECT_EQ(web.lookup("other"), "hunter2");
  EXPECT_THAT(web.explain({"asked"}).text, testing::HasSubstr("shown"));
  for (const Explanation& explanation : {web.explain({"asked"}), web.explain({"absent"}), web.explain_options()}) {
    EXPECT_THAT(explanation.text + render(explanation.tree, RenderFormat::s),
                testing::Not(testing::HasSubstr("hunter2")));
  }
}

INSTANTIATE_TEST_SUITE_P(, SecrecyOf, testing::Values(Encryption::eyaml, Encryption::sops),
                         [](const auto& instance) { return instance.param == Encryption::eyaml ? "eyaml" : "sops"; });

TEST_F(Secrecy, DecryptedYamlThatDoesNotLoad) {
  for (const char* plaintext :
       {"k: [hunter2", "k: hunter2: a", "k: \"hunter2\\q\"", "k: *hunter2", "k: &hunter2 [*hunter2]",
        "k: !!float hunter2", "k: !ruby/object:hunter2 {}", "k: !ruby/regexp /hunter2/", "k: !ruby/class hunter2",
        "k: !hunter2!a b", "k: !ruby/symbol hunter2", "k: {[hunter2]: 1}", "k: hunter2\xFF", "hunter2", "[hunter2]"}) {
    SCOPED_TRACE(plaintext);
    sops_writes("a.yaml", plaintext);
    expect_discreet_complaint("k");
  }
}

TEST_F(Secrecy, DecryptedJsonThatDoesNotLoad) {
  for (const char* plaintext : {R"({"k": hunter2})", R"({"k": "hunter2)", R"({"k": "a" "hunter2"})",
                                "{\"k\": \"hunter2\n\"}", R"({"k": "\uhunter2"})", "{} hunter2", R"("hunter2")"}) {
    SCOPED_TRACE(plaintext);
    sops_writes("a.json", plaintext);
    expect_discreet_complaint("k");
  }
}

TEST_F(Secrecy, WhatSopsWroteBeforeItFailed) {
  sops_writes("a.yaml", "k: hunter2", 1);
  expect_discreet_complaint("k");
}

}  // namespace
}  // namespace hierax::test
