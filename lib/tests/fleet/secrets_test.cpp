#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <random>

#include "backends/eyaml.h"
#include "hierax/fleet/uses.h"
#include "ruby/base64.h"
#include "support/text.h"
#include "tests/fleet/sample_site.h"

namespace hierax::test {
namespace {

using testing::HasSubstr;
using testing::Not;

// The tokens hold their plain text in base64.
const std::string hunter1 = "ENC[PKCS7,aHVudGVyMQ==]";
const std::string hunter2 = "ENC[PKCS7,aHVudGVyMg==]";
const std::string undefined_hunter = "ENC[PKCS7,JXtodW50ZXIzfQ==]";             // %{hunter3}
const std::string dangling_hunter = "ENC[PKCS7,JXtsb29rdXAoJ2h1bnRlcjQnKX0=]";  // %{lookup('hunter4')}

/// A sample site with data/secrets.eyaml over data/vault.yaml, all of whose values are secret, over data/common.yaml.
class SecretSite : public SampleSite {
 public:
  explicit SecretSite(const std::string& eyaml, const std::string& common = "", const std::string& vault = "{}")
      : SampleSite({{"hiera.yaml", R"(version: 5
hierarchy:
  - {name: eyaml, lookup_key: eyaml_lookup_key, path: secrets.eyaml, options: {pkcs7_private_key: key.pem}}
  - {name: vault, data_hash: vault_data, path: vault.yaml}
  - {name: common, path: common.yaml}
)"},
                    {"data/secrets.eyaml", eyaml},
                    {"data/vault.yaml", vault},
                    {"data/common.yaml", common}}) {}

  FleetOptions without_keys() const {
    FleetOptions fleet_options = options();
    Backend vault = *Backends::built_in().find("yaml_data");
    vault.holds_secrets = true;
    fleet_options.site.backends.add("vault_data", std::move(vault));
    return fleet_options;
  }

  Fleet with_keys() const {
    FleetOptions fleet_options = without_keys();
    const auto decrypt = [](const backends::EncryptedToken& token, const Hash&, Context&) { return token.ciphertext; };
    fleet_options.site.backends.add("eyaml_lookup_key", backends::eyaml_backend(decrypt));
    return Fleet(std::move(fleet_options));
  }
};

std::string dump_text(const Fleet& fleet, const DumpOptions& options = {}) {
  std::string text;
  dump(fleet, options, [&](std::string_view part) { text += part; });
  return text;
}

/// Every format of the diff in both directions, of each side's check and baseline, and of a redacted dump.
std::string all_reports(const SecretSite& first, const SecretSite& second, bool must_differ = true) {
  std::string text;
  for (const auto& [site, other] : {std::pair(&first, &second), std::pair(&second, &first)}) {
    const Fleet fleet = site->with_keys();
    const Diff found = diff(fleet, other->with_keys());
    EXPECT_TRUE(!must_differ || !found.is_clean());
    for (const auto format : {DiffFormat::text, DiffFormat::json, DiffFormat::markdown}) text += render(found, format);
    const CheckReport report = check(fleet, {.source_lines = true});
    for (const auto format :
         {CheckFormat::text, CheckFormat::json, CheckFormat::sarif, CheckFormat::github, CheckFormat::gitlab}) {
      text += render(report, format, site->root());
    }
    for (const char* file : {"data/secrets.eyaml", "data/common.yaml"})
      text += render(find_uses(fleet, site->path(file)), UsesFormat::json);
    write_baseline(report, site->path("known.json"));
    text += site->read("known.json");
    for (const auto format : {DumpFormat::jsonl, DumpFormat::yaml}) {
      text += dump_text(fleet, {.format = format, .sources = true, .redact = true});
    }
  }
  return text;
}

TEST(Secrets, ADumpRedactsThemUnlessToldNotTo) {
  const SecretSite site(fmt::format("db: {{user: app, pass: '{}'}}\n", hunter1));
  const Fleet fleet = site.with_keys();
  EXPECT_THAT(dump_text(fleet, {.redact = false}), HasSubstr(R"("key":"db","value":{"user":"app","pass":"hunter1"})"));
  EXPECT_THAT(dump_text(fleet), HasSubstr(R"({"user":"app","pass":"Sensitive [value redacted]"})"));
}

TEST(Secrets, ADiffShowsWhichOneChangedAndThePlainTextBesideIt) {
  const SecretSite before(fmt::format("db: {{user: a, pass: '{}', same: '{}'}}\n", hunter1, hunter1));
  const SecretSite after(fmt::format("db: {{user: b, pass: '{}', same: '{}'}}\n", hunter2, hunter1));
  EXPECT_THAT(render(diff(before.with_keys(), after.with_keys()), DiffFormat::text),
              testing::StartsWith(R"(db on 3 nodes: db1, web1, web2
  - db.user: "a"
  + db.user: "b"
  - db.pass: "Sensitive [value redacted]"
  + db.pass: "Sensitive [value redacted, changed]"

)"));
}

TEST(Secrets, NoReportHoldsADecryptedValueHoweverItIsUsed) {
  const std::vector<std::string> uses = {
      "url: \"db://%{lookup('pass')}@host\"",
      "list: [\"%{alias('pass')}\"]",
      "by_name: {\"%{lookup('pass')}\": 1}",
      "pass: [x]\nlookup_options: {pass: {merge: unique}}",
      "pass: {a: 1}\nlookup_options: {pass: {merge: hash}}",
      "lookup_options: {pass: {convert_to: Integer}}",
      "lookup_options: {pass: {convert_to: Array}}",
      "lookup_options: {pass: {convert_to: Sensitive}}",
      "dug: \"%{lookup('pass.x')}\"",
  };
  for (const std::string& use : uses) {
    EXPECT_THAT(all_reports(SecretSite(fmt::format("pass: {}\nn: 1", hunter1), use),
                            SecretSite(fmt::format("pass: {}\nn: 2", hunter2), use)),
                Not(HasSubstr("hunter")))
        << use;
    EXPECT_THAT(all_reports(SecretSite("n: 1", use, "pass: hunter1"), SecretSite("n: 2", use, "pass: hunter2")),
                Not(HasSubstr("hunter")))
        << use;
  }
}

TEST(Secrets, NoReportQuotesAnInterpolationInsideOne) {
  EXPECT_THAT(all_reports(SecretSite(fmt::format("pass: {}", undefined_hunter)),
                          SecretSite(fmt::format("pass: {}", dangling_hunter))),
              Not(HasSubstr("hunter")));
  EXPECT_THAT(all_reports(SecretSite("n: 1", "", "pass: '%{hunter3}'"),
                          SecretSite("n: 2", "", "pass: \"%{lookup('hunter4')}\"")),
              Not(HasSubstr("hunter")));
}

TEST(Secrets, NoReportHoldsAValueThatIsSensitiveOnEitherSide) {
  const std::string sensitive = "lookup_options: {^pa: {convert_to: Sensitive}}\n";
  const Files changes = {
      {fmt::format("{}pass: hunter1", sensitive), fmt::format("{}pass: hunter2", sensitive)},
      {fmt::format("{}pass: {{a: [hunter1]}}", sensitive), fmt::format("{}other: 1", sensitive)},
      {fmt::format("{}pass: 0777123", sensitive), fmt::format("{}pass: 0777123\nother: 1", sensitive)}};
  for (const auto& [before, after] : changes) {
    EXPECT_THAT(all_reports(SecretSite("{}", before), SecretSite("{}", after)),
                Not(testing::AnyOf(HasSubstr("hunter"), HasSubstr("777123"), HasSubstr("261715"))))
        << before;
  }
  const SecretSite plain("{}", "pass: hunter1");
  for (const std::string& eyaml : {fmt::format("pass: {}", hunter2), fmt::format("{}pass: hunter1", sensitive)}) {
    EXPECT_THAT(render(diff(plain.with_keys(), SecretSite(eyaml).with_keys()), DiffFormat::json),
                testing::AllOf(HasSubstr("redacted"), Not(HasSubstr("hunter"))));
  }
}

TEST(Secrets, TheOldTextOfAValueThatBecameOneIsHiddenEvenWithoutTheKey) {
  const std::string url = "url: \"db://%{lookup('pass')}@host\"\n";
  for (const auto& [plain, encrypted] : std::vector<std::pair<std::string, std::string>>{
           {"pass: hunter1", "pass: " + hunter1},
           {"pass: [a, hunter1]", "pass: [b, a, '" + hunter1 + "']"},
           {"pass: {user: a, old: hunter1}", "pass: {user: a, new: '" + hunter1 + "'}"},
           {"pass: {nested: hunter1}", "pass: " + hunter1}}) {
    const SecretSite before("{}", url + plain);
    const SecretSite after(encrypted, url);
    EXPECT_THAT(render(diff(Fleet(before.without_keys()), Fleet(after.without_keys())), DiffFormat::json),
                testing::AllOf(HasSubstr("[value redacted]"), Not(HasSubstr("hunter"))))
        << plain;
  }
}

TEST(SecretsProperty, NoReportHoldsTheMarkerThatEverySecretHas) {
  const std::vector<std::string> secrets{"hunter",
                                         "hunter(",
                                         "%{hunter}",
                                         "%{hunter.a.'}",
                                         "%{lookup('hunter.a')}",
                                         "%{lookup('n.hunter')}",
                                         "%{hunter('x')}",
                                         "x%{alias('hunter')}",
                                         "%{facts.hunter}",
                                         "%{lookup('pass')}hunter"};
  const std::string use = "%{lookup('pass')}";
  const std::vector<std::string> uses{"u: \"a" + use + "\"",
                                      "u: [\"%{alias('pass')}\"]",
                                      "u: {\"" + use + "\": 1}",
                                      "u: \"%{lookup('pass.0')}\"",
                                      "pass: [low]",
                                      "pass: {a: 1}",
                                      "u: \"%{lookup('v')}\"\nv: \"" + use + "\"",
                                      "u: \"%{literal('%')}{" + use + "}\"\nw: \"%{lookup('u')}\"",
                                      "u: 'DEC::PKCS7[hunter]!'"};
  const std::vector<std::string> options{"{}",
                                         "{\"^" + use + "\": {merge: deep}}",
                                         "{\"" + use + "\": 1}",
                                         "{n: {merge: \"" + use + "\"}}",
                                         "{n: {convert_to: \"" + use + "\"}}",
                                         "{n: {convert_to: [String, \"" + use + "\"]}}",
                                         "{n: {merge: {strategy: deep, knockout_prefix: \"" + use + "\"}}}",
                                         "{n: {merge: {strategy: deep, \"" + use + "\": 1}}}",
                                         "{pass: {merge: unique}}",
                                         "{pass: {merge: hash}}",
                                         "{pass: {convert_to: Array}}",
                                         "{pass: {convert_to: Regexp}}",
                                         "{pass: {convert_to: Integer}}",
                                         "{pass: {convert_to: Type}}",
                                         "{u: {convert_to: Hash}}",
                                         "{u: {convert_to: URI}}"};
  std::mt19937 random(1);
  const auto any_of = [&](const std::vector<std::string>& texts) { return texts[random() % texts.size()]; };
  for (int round = 0; round < 48; ++round) {
    const std::string common =
        fmt::format("{}\nn: [0]\nlookup_options: {}\n", any_of(uses), options[round % options.size()]);
    const std::string secret = any_of(secrets);
    SCOPED_TRACE(fmt::format("{}\n{}", secret, common));
    const auto site_with = [&](const std::string& text, int number) {
      const std::string plain = fmt::format("n: [{}]\nk{}: 1\n", number, number);
      return round % 3 == 0 ? SecretSite(plain, common, fmt::format("pass: \"{}\"", text))
                            : SecretSite(fmt::format("{}pass: ENC[PKCS7,{}]", plain,
                                                     replace_all(ruby::encode_base64(text), "\n", "")),
                                         common);
    };
    EXPECT_THAT(all_reports(site_with(secret, 1), site_with(secret + any_of(secrets), 2), false),
                Not(HasSubstr("hunter")));
  }
}

TEST(Secrets, CheckDoesNotTellThatOneEqualsAnotherValue) {
  const SecretSite site(fmt::format("pass: {}", hunter1), "pass: hunter1");
  EXPECT_THAT(check(site.with_keys()).findings, testing::IsEmpty());
}

TEST(Secrets, WithoutTheKeyAPlaceholderShowsThatOneChanged) {
  const SecretSite before(fmt::format("a: {}\nb: {}", hunter1, hunter1));
  const SecretSite after(fmt::format("b: {}\na: {}", hunter1, hunter2));
  const Diff found = diff(Fleet(before.without_keys()), Fleet(after.without_keys()));
  ASSERT_THAT(found.changes, testing::ElementsAre(testing::Field(&Change::key, "a")));
  EXPECT_THAT(render(found, DiffFormat::text), HasSubstr("+ a: \"<secret "));
}

TEST(Secrets, TheModeDecidesWhetherTheKeyIsUsed) {
  const SecretSite site(fmt::format("a: {}", hunter1));
  const auto decrypts = [&](EyamlMode mode) {
    FleetOptions options = site.without_keys();
    options.settings.eyaml = mode;
    return dump_text(Fleet(std::move(options))).find("cannot decrypt") != std::string::npos;
  };
  EXPECT_FALSE(decrypts(EyamlMode::automatic));
  EXPECT_TRUE(decrypts(EyamlMode::decrypt));
  site.write("key.pem", "not a key");
  EXPECT_TRUE(decrypts(EyamlMode::automatic));
  EXPECT_FALSE(decrypts(EyamlMode::placeholder));
}

}  // namespace
}  // namespace hierax::test
