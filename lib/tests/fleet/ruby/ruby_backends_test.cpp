// Backends that real Puppet runs. Each Puppet takes a second to start, so each test asks a lot of one.
#include <chrono>
#include <filesystem>
#include <thread>

#include "hierax/fleet/request.h"
#include "hierax/fleet/uses.h"
#include "support/os/sandbox.h"
#include "tests/fleet/commands.h"

namespace hierax::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

const std::string function_file = "modules/own/lib/puppet/functions/own/find.rb";

std::string ruby_function(std::string_view body) {
  return fmt::format(
      "Puppet::Functions.create_function(:'own::find') do\n  def find(key, options, context)\n{}\n  end\nend\n", body);
}

/// Reads data/store/all.yaml, and keeps it in the context's cache.
const std::string from_store = R"(
    data = context.cached_value(nil) || context.cache(nil, YAML.safe_load(File.read("#{options['path']}/all.yaml")))
    context.not_found unless data.key?(key)
    data[key] = context.interpolate(data[key]))";

/// The level `own` lies between the nodes' files and data/common.yaml.
class RubySample : public SampleSite {
 public:
  explicit RubySample(std::string_view body, const Files& files = {})
      : SampleSite({{"hiera.yaml", R"(version: 5
hierarchy:
  - {name: node, path: "nodes/%{trusted.certname}.yaml"}
  - {name: own, lookup_key: "own::find", path: store}
  - {name: common, path: common.yaml}
)"},
                    {"data/common.yaml", "a: 0\n"},
                    {"data/store/all.yaml", "a: 1\n"},
                    {function_file, ruby_function(body)}}) {
    for (const auto& [name, bytes] : files) write(name, bytes);
  }

  Fleet running(BackendRuns runs = {.timeout = std::chrono::seconds(60)}) const {
    FleetOptions with_runs = options();
    with_runs.site.run_backends = std::move(runs);
    return Fleet(std::move(with_runs));
  }
};

std::string dump_of(const Fleet& fleet, const DumpOptions& options = {}) {
  std::string text;
  dump(fleet, options, [&](std::string_view part) { text += part; });
  return text;
}

std::vector<std::string> places_of(const std::vector<ChangedDefinition>& definitions) {
  std::vector<std::string> places;
  places.reserve(definitions.size());
  for (const ChangedDefinition& each : definitions)
    places.push_back(fmt::format("{} {}", each.file, each.key.value_or("-")));
  return places;
}

class RubyBackends : public testing::Test {
  void SetUp() override {
    if (!os::stamp_of(os::oracle_folder() + "/usr/bin/puppet").exists())
      GTEST_SKIP() << "run 'hierax-conform oracle install' first";
  }
};

TEST(WithoutRunBackends, NoRubyRuns) {
  const RubySample site(from_store);
  // Any attempt to start Puppet would run one of these.
  const std::string script = fmt::format("#!/bin/sh\necho >> {}\n", site.path("started"));
  for (const char* name : {"bin/bwrap", "bin/ruby", "bin/puppet", "oracle/usr/bin/puppet"})
    site.write_program(name, script);
  const auto run = [&](const std::string& words) {
    return run_in(site.root(), fmt::format("env PATH={}:/usr/bin:/bin HIERAX_ORACLE={} {} {}", site.path("bin"),
                                           site.path("oracle"), binary_path("hierax"), words));
  };
  EXPECT_THAT(run("lookup a --facts nodes/db1.yaml --hiera_config hiera.yaml"), Refuses("function named 'own::find'"));
  for (const char* words : {"dump --nodes nodes", "check", "uses a", "diff . ."}) run(words);
  EXPECT_THAT(run("dump --nodes nodes --puppet puppet"), Refuses("--puppet needs --run-backends"));
  for (const char* setting :
       {"run_backends: true", "run-backends: true", "puppet: puppet", "backends: {own::find: run}"}) {
    site.write(".hierax.yaml", fmt::format("format: 1\n{}\n", setting));
    EXPECT_EQ(run("dump --nodes nodes").status, 2) << setting;
  }
  EXPECT_FALSE(os::stamp_of(site.path("started")).exists());

  // With the flag, one start is tried for all nodes and keys.
  EXPECT_THAT(run("dump --nodes nodes --no-settings --run-backends"), Refuses("before it could run a backend"));
  EXPECT_EQ(site.read("started"), "\n");
  std::filesystem::remove_all(site.path("oracle"));
  EXPECT_THAT(run("dump --nodes nodes --no-settings --run-backends"), Refuses("hierax-conform oracle install"));
}

TEST_F(RubyBackends, ReusesAnAnswerOnlyWhereWhatItReadIsEqual) {
  const RubySample site(
      "return [closure_scope['role'], $calls = ($calls || 0) + 1] if key == 'own::counted'\n"
      "return @kept ||= closure_scope['role'] if key == 'kept'\n" +
          from_store,
      {{"data/store/all.yaml", "a: '%{facts.role}'\nb: '%{lookup(\"a\")}!'\nkept: 0\n"},
       {"modules/own/manifests/init.pp", "class own($counted, $unset) {}"}});
  const Fleet fleet = site.running();
  std::thread([&] { fleet.resolver(fleet.nodes().front()).find("a"); }).join();
  EXPECT_EQ(dump_of(fleet, {.execution = {.jobs = 1}}), R"({"node":"db1","key":"a","value":"db"}
{"node":"db1","key":"b","value":"db!"}
{"node":"db1","key":"kept","value":"db"}
{"node":"db1","key":"own::counted","value":["db",1]}
{"node":"web1","key":"a","value":"web"}
{"node":"web1","key":"b","value":"web!"}
{"node":"web1","key":"kept","value":"web"}
{"node":"web1","key":"own::counted","value":["web",2]}
{"node":"web2","key":"a","value":"web"}
{"node":"web2","key":"b","value":"web!"}
{"node":"web2","key":"kept","value":"web"}
{"node":"web2","key":"own::counted","value":["web",2]}
)");
  EXPECT_THAT(in_brief(check(fleet)), Not(testing::Contains(HasSubstr("lookup-error"))));
  EXPECT_THAT(render(find_uses(fleet, "kept"), UsesFormat::text), HasSubstr("hiera.yaml:4"));
  // The thread that started Puppet has ended, and it still answers.
  EXPECT_FALSE(fleet.resolver(fleet.nodes().front()).contains("never::asked"));
}

TEST_F(RubyBackends, SeesOnlyTheSiteAndShowsNoSecret) {
  const Tree outside{{"token", "hunter2"}};
  const RubySample site(fmt::format(R"(
    warn 'hunter2'
    puts '::error::hunter2'
    case key
    when 'variables' then `cat /proc/*/environ; env`.include?('CI_' + 'TOKEN')
    when 'listing' then `ls -A . {0} 2>/dev/null`.split & %w[.git token hiera.yaml]
    when 'writes' then system('touch data/new 2>/dev/null')
    when 'outside' then File.exist?('{0}/token')
    when 'raises' then raise "no entry for #{{File.read('data/store/secret')}}"
    when 'parses' then Integer(File.read('data/store/secret'))
    when 'derived' then call_function('lookup', 'password').upcase
    when 'decrypts' then OpenSSL::Cipher.new('aes-128-ecb').decrypt && File.read('data/store/secret')
    else context.not_found
    end)",
                                    outside.root()),
                        {{"data/store/all.yaml",
                          "{variables: , listing: , writes: , outside: , raises: , parses: , derived: , decrypts: }"},
                         {"data/store/secret", "hunter2"},
                         {"data/common.yaml", "password: 'DEC::PKCS7[hunter2]!'\n"}});
  commit_all(site.root());
  const std::string dump_words = "hierax dump --nodes nodes --node db1 --run-backends --backend-timeout 60";
  const os::ProcessResult refused = run_in(site.root(), dump_words);
  EXPECT_THAT(refused, Refuses("--allow-path " + outside.root()));
  const std::string text = refused.output + refused.error_tail;
  EXPECT_THAT(ascii_lower(text), Not(HasSubstr("hunter2")));

  site.write("data/store/all.yaml", "{variables: , listing: , writes: , raises: , parses: , derived: , decrypts: }");
  const os::ProcessResult result = run_in(site.root(), dump_words);
  EXPECT_THAT(ascii_lower(result.output + result.error_tail), Not(HasSubstr("hunter2")));
  EXPECT_THAT(
      result.output,
      AllOf(HasSubstr(R"("variables","value":false)"), HasSubstr(R"("listing","value":["hiera.yaml"])"),
            HasSubstr(R"("writes","value":false)"), HasSubstr(R"("derived","value":"Sensitive)"),
            HasSubstr(R"("decrypts","value":"Sensitive)"),
            HasSubstr("find.rb:11: the function 'own::find' raised RuntimeError: no entry for [redacted]"),
            HasSubstr("find.rb:12: the function 'own::find' raised ArgumentError, whose message is not shown")));
}

TEST_F(RubyBackends, DiffRunsEachRevisionsCodeAndAccountsForEachFile) {
  const RubySample site(from_store, {{"data/store/all.yaml", "a: 1\nhidden: 1\nb: old\n"},
                                     {"data/store/other.txt", "1"},
                                     {"data/nodes/db1.yaml", "hidden: 0\n"}});
  commit_all(site.root());
  site.write("data/store/all.yaml", "a: 2\nhidden: 2\nb: old\n");
  site.write("data/store/other.txt", "2");
  site.write(function_file, ruby_function("return 'new' if key == 'b'" + from_store));
  const FleetRequest request{
      .facts = "nodes/db1.yaml",
      .base = {.root = site.root(), .site = {.run_backends = BackendRuns{.timeout = std::chrono::seconds(60)}}}};
  const auto [before, after] = open_sides(request, "HEAD", site.root());
  const Diff result = diff(Fleet(before), Fleet(after));
  EXPECT_THAT(render(result, DiffFormat::text),
              AllOf(HasSubstr("  - a: 1\n  + a: 2\n"), HasSubstr("  - b: \"old\"\n  + b: \"new\"\n")));
  EXPECT_EQ(result.changes.size(), 2);
  EXPECT_THAT(places_of(result.no_effect), ElementsAre("data/store/all.yaml hidden"));
  EXPECT_THAT(places_of(result.unknown), ElementsAre("data/store/other.txt -"));
}

TEST_F(RubyBackends, AFunctionThatHangsIsGivenUpOnce) {
  const RubySample site("sleep");
  const Fleet fleet = site.running({.timeout = std::chrono::seconds(1)});
  EXPECT_THAT(in_brief(check(fleet)), ElementsAre("unseen-level hiera.yaml:4 own"));
  EXPECT_THAT(
      dump_of(fleet),
      HasSubstr(R"("web2","key":"a","error":"hiera.yaml:4: the function 'own::find' did not answer within 1 s)"));

  const RubySample working(from_store);
  const Diff broken = diff(working.running(), fleet);
  EXPECT_THAT(broken.changes, IsEmpty());
  EXPECT_THAT(broken.failures, IsEmpty());
  EXPECT_THAT(render(broken, DiffFormat::text), HasSubstr("runs on the old side only"));
}

TEST_F(RubyBackends, AFunctionThatCannotRunHereLeavesItsLevelUnseen) {
  for (const auto& [body, cause] :
       Files{{"exit!(3)", "ended Puppet, which exited with status 3"},
             {"begin; raise Errno::ECONNREFUSED; rescue StandardError; context.not_found; end", "needs a server"},
             {"require 'no_such_gem'", "raised LoadError: no_such_gem"}}) {
    const RubySample site(body);
    const Fleet fleet = site.running();
    const CheckReport report = check(fleet);
    ASSERT_EQ(report.findings.size(), 1) << body;
    EXPECT_THAT(report.findings.front().message, AllOf(HasSubstr("the level 'own' is unseen"), HasSubstr(cause)));
    EXPECT_THAT([&] { fleet.resolver(fleet.nodes().front()).find("a"); },
                testing::ThrowsMessage<BackendError>(HasSubstr(cause)));
  }
}

TEST_F(RubyBackends, RunsUnderTheUsersOwnPuppet) {
  const RubySample site(from_store);
  const Tree scratch;
  // The oracle stands in for the user's Puppet. Its sandbox shows the temporary folder, and not the site itself.
  std::vector<std::string> words = os::sandbox(os::oracle_folder(), {{scratch.root(), scratch.root(), true}}, "/",
                                               {{"PATH", "/usr/bin"}, {"HOME", "/tmp"}, {"HIERAX_STATE", "/tmp"}});
  const std::string wrapper =
      scratch.write_program("puppet", fmt::format("#!/bin/sh\necho banner\nexec {} puppet \"$@\"\n", join(words, " ")));
  EXPECT_THAT(
      run_in(
          site.root(),
          fmt::format("env TMPDIR={} {} lookup a --merge unique --render-as json --facts nodes/db1.yaml --hiera_config "
                      "hiera.yaml --modulepath modules --run-backends --backend-timeout 60 --puppet {}",
                      scratch.root(), binary_path("hierax"), wrapper)),
      Ends(0, "[1,0]\n"));
}

}  // namespace
}  // namespace hierax::test
