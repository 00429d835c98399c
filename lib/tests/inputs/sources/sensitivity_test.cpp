#include "support/os/process.h"
#include "tests/inputs/support.h"

namespace hierax::test {
namespace {

/// Surroundings in which `sops` is a script. By default it prints its file, which is its last argument.
Surroundings with_stand_in_sops(const Tree& tree, std::string_view script = "for file; do :; done; cat \"$file\"") {
  tree.write_program("bin/sops", fmt::format("#!/bin/sh\n{}\n", script));
  return {.environment_variables = {{{"PATH", tree.path("bin") + ":/usr/bin:/bin"}}}};
}

TEST(Sensitivity, FlowsThroughLocalsResourcesModulesAndOutputs) {
  const Tree tree{{"main.hcl", R"(
    variable "secret" {
      type      = string
      default   = "s"
      sensitive = true
    }
    locals {
      mixed = { open = "o", closed = "a${var.secret}" }
      table = { s = "found" }
    }
    file "f" {
      path    = "/f"
      content = local.mixed.closed
    }
    module "m" {
      source = "./m"
      passed = var.secret
    }
    output "declared_false" {
      type      = string
      value     = var.secret
      sensitive = false
    }
  )" + output_block("whole", "map(string)", "local.mixed") +
                                   output_block("open_member", "string", "local.mixed.open") +
                                   output_block("as_index", "string", "local.table[var.secret]") +
                                   output_block("as_key", "map(number)", "{ (var.secret) = 1 }") +
                                   output_block("argument", "string", "file.f.content") +
                                   output_block("open_argument", "string", "file.f.path") +
                                   output_block("passed", "string", "module.m.passed") +
                                   output_block("own", "string", R"("${module.m.own}")")},
                  {"m/main.hcl", echoed("passed", "string", "sensitive = false") +
                                     "output \"own\" {\ntype = number\nvalue = 1\nsensitive = true\n}\n"}};
  const Compiled compiled(tree);
  ASSERT_THAT(compiled.sensitive_outputs(),
              ElementsAre("argument", "as_index", "as_key", "declared_false", "own", "passed", "whole"));
  EXPECT_EQ(compiled.json("whole"), R"({"closed":"as","open":"o"})");
  EXPECT_TRUE(compiled.result.bundle->resources.at(0).sensitive);
}

TEST(Sensitivity, ASecretLevelMarksWhatItHoldsWhateverOverridesIt) {
  for (const std::string secret_level : {"secrets.sops.yaml", "secrets.eyaml"}) {
    std::string contract;
    for (const char* name : {"direct", "by_level", "by_vars", "quoted", "quoted_hidden", "quoted_override", "open"}) {
      contract += echoed(name, "string", "sensitive = false");
    }
    const Tree tree{{"main.hcl", contract},
                    {"hiera.yaml", hierarchy_of({"high.yaml", secret_level, "low.yaml"})},
                    {"vars.yaml", "by_vars: plain"},
                    {"data/high.yaml",
                     "by_level: plain\nquoted_hidden: plain\nquoted_override: \"%{lookup('by_level')}\"\nopen: plain"},
                    {"data/" + secret_level, "direct: s\nby_level: s\nby_vars: s\ndb: {password: s}"},
                    {"data/low.yaml", "quoted: \"a%{lookup('db.password')}\"\nquoted_hidden: \"%{alias('quoted')}\""}};
    const Compiled compiled(tree, {.surroundings = with_stand_in_sops(tree)});
    EXPECT_THAT(compiled.sensitive_outputs(),
                ElementsAre("by_level", "by_vars", "direct", "quoted", "quoted_hidden", "quoted_override"));
    EXPECT_EQ(compiled.json("by_level"), R"("plain")");
  }
}

TEST(Sensitivity, ConvertToSensitiveMarksToo) {
  const Compiled compiled(Tree{{"main.hcl", echoed("x", "string")},
                               {"hiera.yaml", hierarchy_of({"a.yaml"})},
                               {"data/a.yaml", "lookup_options: {x: {convert_to: Sensitive}}\nx: s"}});
  EXPECT_THAT(compiled.sensitive_outputs(), ElementsAre("x"));
  EXPECT_EQ(compiled.json("x"), R"("s")");
}

TEST(Sensitivity, NoMessageShowsAnyPartOfASensitiveValue) {
  const std::string contract = echoed("x", "map(object({ n = number }))", "sensitive = true");
  for (const char* value :
       {"hunter2", "{hunter2: 1}", "{a: {hunter2: 1}}", "{a: {n: hunter2}}", "{hunter2: {n: 1}, hunter2: {n: 1}}",
        "!hunter2", "*hunter2", "!!float hunter2", "\"hunter2", "'%{hunter2}'", "'%{hunter2(\"a\")}'"}) {
    for (const char* file : {"vars.yaml", "data/a.yaml"}) {
      const Compiled compiled(
          Tree{{"main.hcl", contract}, {"hiera.yaml", hierarchy_of({"a.yaml"})}, {file, fmt::format("x: {}", value)}});
      EXPECT_THAT(compiled.messages(), AllOf(HasSubstr(file), Not(HasSubstr("hunter2")))) << value;
    }
  }
  for (const char* json : {R"({"x": hunter2})", R"({"x": {"hunter2": {"n": 1}, "hunter2": {"n": 1}}})"}) {
    EXPECT_THAT(Compiled(Tree{{"main.hcl", contract}, {"vars.json", json}}).messages(),
                AllOf(HasSubstr("vars.json:1"), Not(HasSubstr("hunter2"))));
  }
  for (const char* use :
       {"{ a = 1 }[var.x]", "{ (var.x) = 1, (var.x) = 2 }", "var.x", "{ (var.x) = true }", "var.x.more"}) {
    const Compiled compiled = compile_text(output_block("y", "map(number)", use) +
                                           echoed("x", "string", "default = \"hunter2\"\nsensitive = true"));
    EXPECT_THAT(compiled.messages(), AllOf(HasSubstr("main.hcl:3"), Not(HasSubstr("hunter2")))) << use;
  }
}

TEST(Sops, DecryptedTextGetsTheSameRefusalsAndBudget) {
  const auto decrypted_by = [](std::string_view script) {
    const Tree tree{{"main.hcl", echoed("x", "map(number)")},
                    {"hiera.yaml", hierarchy_of({"a.sops.yaml"})},
                    {"data/a.sops.yaml", "x: ENC[]"}};
    return Compiled(tree, {.surroundings = with_stand_in_sops(tree, script)});
  };
  const Compiled duplicate = decrypted_by(R"(printf 'x:\n  hunter2: 1\n  hunter2: 2\n')");
  EXPECT_THAT(duplicate.refusals(), ElementsAre("data/a.sops.yaml:3 duplicate-key"));
  EXPECT_THAT(duplicate.messages(), Not(HasSubstr("hunter2")));
  for (const std::uint64_t size : {input_read_budget - 100, input_read_budget + 1}) {
    EXPECT_THAT(decrypted_by(fmt::format("printf 'x: {{}}\\n#'; head -c {} /dev/zero | tr '\\0' a", size)).refusals(),
                ElementsAre("data/a.sops.yaml:1 limit"));
  }
  EXPECT_THAT([&] { decrypted_by("exit 128"); },
              testing::ThrowsMessage<Error>(HasSubstr("sops exited with status 128")));
}

TEST(Sops, TheRealProgramSuppliesAndMarksAnInput) {
  if (!os::find_program("sops") || !os::find_program("age-keygen")) GTEST_SKIP() << "needs sops and age-keygen in PATH";
  const Tree tree{{"main.hcl", echoed("password", "string") + echoed("user", "string")},
                  {"hiera.yaml", hierarchy_of({"a.sops.yaml", "common.yaml"})},
                  {"data/common.yaml", "user: app"},
                  {"plain.yaml", "password: hunter2\n"}};
  ASSERT_TRUE(os::run_process({.arguments = {"age-keygen", "-o", tree.path("key")}}).succeeded());
  const std::string recipient(trim(os::run_process({.arguments = {"age-keygen", "-y", tree.path("key")}}).output));
  const os::ProcessResult encrypted =
      os::run_process({.arguments = {"sops", "--encrypt", "--age", recipient, tree.path("plain.yaml")},
                       .working_directory = tree.root(),
                       .environment = {{"SOPS_DISABLE_VERSION_CHECK", "1"}}});
  ASSERT_TRUE(encrypted.succeeded()) << encrypted.error_tail;
  ASSERT_THAT(encrypted.output, Not(HasSubstr("hunter2")));
  tree.write("data/a.sops.yaml", encrypted.output);
  const Compiled::Options options{
      .surroundings = {.environment_variables = {{{"PATH", Surroundings().variable("PATH").value()},
                                                  {"SOPS_AGE_KEY_FILE", tree.path("key")}}}}};

  const Compiled decrypted(tree, options);
  EXPECT_EQ(decrypted.json("password"), R"("hunter2")");
  EXPECT_THAT(decrypted.sensitive_outputs(), ElementsAre("password"));
  tree.write("vars.yaml", "password: plain");
  EXPECT_THAT(Compiled(tree, options).sensitive_outputs(), ElementsAre("password"));
}

}  // namespace
}  // namespace hierax::test
