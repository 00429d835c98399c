// What scenarios/eyaml cannot ask Puppet: messages, caches, confinement and the Base64 key.

#include "backends/libcrypto.h"
#include "ruby/base64.h"
#include "support/os/file.h"
#include "support/os/process.h"
#include "tests/backends/eyaml_key.h"
#include "tests/backends/one_level.h"

namespace hierax::test {
namespace {

class Eyaml : public OneLevel {
 protected:
  Eyaml() {
    files.write("key.pem", key.private_pem());
    files.write("data/a.eyaml", fmt::format("plain: text\nsecret: {}\n", key.encrypt("one")));
    use_options("pkcs7_private_key: key.pem");
  }

  void use_options(std::string_view fields) const {
    use_level(fmt::format("lookup_key: eyaml_lookup_key, path: a.eyaml, options: {{{}}}", fields));
  }

  EyamlKey key;
};

TEST_F(Eyaml, TheVariableBeatsTheBase64VariableWhichBeatsTheFile) {
  use_options("pkcs7_private_key: absent, pkcs7_private_key_env_var: PLAIN, pkcs7_b64_private_key_env_var: ENCODED");
  variables() = {{"PLAIN", key.private_pem()}, {"ENCODED", ruby::encode_base64("not a key")}};
  EXPECT_EQ(resolver().lookup("secret"), "one");
  variables() = {{"ENCODED", ruby::encode_base64(key.private_pem())}};
  EXPECT_THAT(finding("secret"), fails_with<BackendError>("variable PLAIN with the private key is not set"));
  use_options("pkcs7_private_key: absent, pkcs7_b64_private_key_env_var: ENCODED");
  EXPECT_EQ(resolver().lookup("secret"), "one");
  use_options("pkcs7_private_key: key.pem, pkcs7_b64_private_key_env_var: ENCODED");
  variables() = {{"ENCODED", ""}};
  EXPECT_EQ(resolver().lookup("secret"), "one");
}

TEST(Libcrypto, IsTheFirstFileThatLoads) {
  EXPECT_EQ(backends::Libcrypto({"libabsent.so", "libcrypto.so"}).sha256, backends::Libcrypto::system().sha256);
  EXPECT_THAT([] { backends::Libcrypto({"libabsent.so"}); }, fails_with<BackendError>("cannot load libcrypto"));
  EXPECT_THAT([] { backends::Libcrypto({"libm.so.6"}); }, fails_with<BackendError>("has no function SHA256"));
}

TEST(Libcrypto, IsNotLinkedIntoTheProgram) {
  // The loader lists the shared libraries instead of running the program.
  const os::ProcessResult listing =
      os::run_process({.arguments = {binary_path("hierax")}, .environment = {{"LD_TRACE_LOADED_OBJECTS", "1"}}});
  EXPECT_THAT(listing.output,
              testing::AllOf(testing::HasSubstr("libc.so"), testing::Not(testing::HasSubstr("libcrypto"))));
  const std::string program = os::read_file(binary_path("hierax"), {.file_size = 1U << 30U});
  EXPECT_EQ(program.find("OPENSSL_CONF"), std::string::npos) << "a static libcrypto names this variable";
}

TEST_F(Eyaml, AnErrorNamesTheKeyItsLineAndTheKeyFile) {
  use_options("pkcs7_private_key: absent.pem");
  EXPECT_THAT(finding("secret"), fails_with<BackendError>("a.eyaml:2: cannot decrypt 'secret': the private key " +
                                                          files.path("absent.pem")));
  EXPECT_EQ(resolver().lookup("plain"), "text");
}

TEST_F(Eyaml, SaysWhatIsWrongWithAKeyFile) {
  const std::map<std::string, std::string> faults{
      {"it is empty", "\n"},
      {"it is UTF-16", "\xFF\xFE-"},
      {"it needs a passphrase", key.private_pem("passphrase")},
      {"it is the public key", key.public_pem()},
      {"it has lost its line breaks", replace_all(key.private_pem(), "\n", "\\n")},
      {"it is damaged", key.private_pem().substr(0, 200)},
  };
  for (const auto& [fault, text] : faults) {
    files.write("key.pem", text);
    EXPECT_THAT(finding("secret"), fails_with<BackendError>("key.pem does not hold an RSA private key: " + fault));
  }
}

// OpenSSL itself returns noise for about one wrong key in 256.
TEST_F(Eyaml, AWrongKeyNeverGivesNoise) {
  files.write("key.pem", EyamlKey().private_pem());
  const Resolver web = resolver();
  for (int attempt = 0; attempt < 1000; ++attempt) {
    ASSERT_THAT([&] { web.find("secret"); }, fails_with<BackendError>("was not encrypted for the private key"));
  }
}

TEST_F(Eyaml, NoticesAReplacedKeyFile) {
  const Resolver web = resolver();
  EXPECT_EQ(web.lookup("secret"), "one");
  files.write("key.pem", "");
  EXPECT_THAT([&] { web.find("secret"); }, fails_with<BackendError>("it is empty"));
}

TEST_F(Eyaml, NamesTheSchemeThatItLacks) {
  files.write("data/a.eyaml", "secret: ENC[GPG,QUJD]\n");
  EXPECT_THAT(finding("secret"), fails_with<BackendError>("only PKCS7 is supported, and GPG needs"));
}

TEST_F(Eyaml, TheKeyMayLieOutsideTheDatadirButNotOutsideTheRoot) {
  options.confine_locations = true;
  options.confine_to = files.root();
  EXPECT_EQ(resolver().lookup("secret"), "one");
  const Tree elsewhere{{"key.pem", key.private_pem()}};
  use_options("pkcs7_private_key: '" + elsewhere.path("key.pem") + "'");
  EXPECT_THAT(finding("secret"), fails_with<ConfigError>("outside the folders that may be read"));
}

}  // namespace
}  // namespace hierax::test
