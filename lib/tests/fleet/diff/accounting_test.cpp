#include <gmock/gmock.h>

#include <array>
#include <map>
#include <random>

#include "hierax/render.h"
#include "support/file_system/memory.h"
#include "support/text.h"
#include "tests/fleet/sample_site.h"

namespace hierax::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Texts = std::vector<std::pair<std::string, std::string>>;

/// Each entry as "change KEY on NODES", "unknown FILE KEY" or "no effect FILE KEY".
std::vector<std::string> entries_of(const Diff& found) {
  std::vector<std::string> entries;
  entries.reserve(found.changes.size());
  for (const Change& change : found.changes)
    entries.push_back(fmt::format("change {} on {}", change.key, join(change.nodes, ", ")));
  for (const ChangedDefinition& unknown : found.unknown)
    entries.push_back(fmt::format("unknown {} {}", unknown.file, unknown.key.value_or("-")));
  for (const ChangedDefinition& idle : found.no_effect)
    entries.push_back(fmt::format("no effect {} {}", idle.file, idle.key.value_or("-")));
  return entries;
}

/// The diff of a sample site with `files` against the same with `edits` written over them.
Diff edited(const Texts& files, const Texts& edits, bool with_facts = true) {
  const SampleSite before(files);
  const SampleSite after(files);
  for (const auto& [name, text] : edits) after.write(name, text);
  std::array options{before.options(), after.options()};
  if (!with_facts) options[0].nodes = options[1].nodes = {};
  return diff(Fleet(options[0]), Fleet(options[1]));
}

std::string hierarchy(const std::string& level) {
  return fmt::format(
      "version: 5\nhierarchy:\n- {{name: role, path: 'roles/%{{facts.role}}.yaml'}}\n- {}\n- {{name: common, path: "
      "common.yaml}}\n",
      level);
}

const Texts overridden{
    {"data/common.yaml", "a: 1\n"}, {"data/roles/db.yaml", "a: 5\n"}, {"data/roles/web.yaml", "a: 5\n"}};

TEST(Accounting, ADefinitionThatEveryNodeOverridesHasNoEffect) {
  const Diff found = edited(overridden, {{"data/common.yaml", "a: 2\n"}});
  EXPECT_THAT(entries_of(found), ElementsAre("no effect data/common.yaml a"));
  EXPECT_TRUE(found.is_clean());
}

TEST(Accounting, ALevelThatCannotBeSeenTakesThatProofAway) {
  for (const char* level :
       {"{name: x, lookup_key: hiera_vault}", "{name: x, datadir: /no/such/folder, path: private.yaml}",
        "{name: x, path: private.yaml}", "{name: x, path: 'zones/%{::zone}.yaml'}"}) {
    Texts files = overridden;
    files.emplace_back("hiera.yaml", hierarchy(level));
    const Diff found = edited(files, {{"data/common.yaml", "a: 2\n"}});
    ASSERT_THAT(entries_of(found), ElementsAre("unknown data/common.yaml a")) << level;
    EXPECT_THAT(found.unknown[0].reason, HasSubstr("the level 'x'"));
    EXPECT_THAT(render(found, DiffFormat::text), HasSubstr("  - a: 1\n  + a: 2\n"));
    EXPECT_TRUE(edited(files, {{"data/common.yaml", "# a comment\na: 1\n"}}).is_clean());
  }
}

TEST(Accounting, WhatOnlyTheServerHasIsNamedAndTheRestIsCompared) {
  const Diff found = edited({{"hiera.yaml", hierarchy("{name: x, lookup_key: hiera_vault}")},
                             {"data/common.yaml", "u: {pw: '%{::root_pw}', key: \"%{lookup('key')}\", sudo: false}\n"}},
                            {{"data/common.yaml", "u: {pw: '%{::root_pw}', key: \"%{lookup('key')}\", sudo: true}\n"}});
  ASSERT_EQ(found.changes.size(), 1U);
  EXPECT_EQ(found.changes[0].new_answer.value,
            Value(Hash{{"pw", "<unknown $root_pw>"}, {"key", "<unknown lookup('key')>"}, {"sudo", true}}));
  EXPECT_EQ(found.changes[0].differences.size(), 1U);
}

TEST(Accounting, AKeyThatFailsOnBothSidesIsUnknown) {
  const Diff found = edited({{"data/common.yaml", "a: [1, \"%{nope('x')}\"]\n"}},
                            {{"data/common.yaml", "a: [2, \"%{nope('x')}\"]\n"}});
  ASSERT_THAT(entries_of(found), ElementsAre("unknown data/common.yaml a"));
  EXPECT_THAT(found.unknown[0].reason, HasSubstr("fails on both sides"));
}

TEST(Accounting, AFileThatNoGivenNodeReadsGetsAStandIn) {
  const Diff found = edited({{"data/common.yaml", "a: 1\nb: 1\n"}},
                            {{"data/nodes/web3.yaml", "a: 2\n"}, {"data/common.yaml", "a: 1\nb: 2\n"}});
  EXPECT_THAT(entries_of(found),
              ElementsAre("change a on stand-in for data/nodes/web3.yaml", "change b on db1, web1, web2"));
  EXPECT_EQ(found.nodes, 3U);
}

TEST(Accounting, AFileThatNoLevelCanNameHasNoEffect) {
  EXPECT_THAT(entries_of(edited({{"data/common.yaml", "a: 1\n"}},
                                {{"data/roles/db.yml", "a: 2\n"}, {"data/README.md", "a: 2\n"}})),
              ElementsAre("no effect data/roles/db.yml a"));
}

TEST(Accounting, FilesBehindAnUnknownBackendOrAServersDatadirAreUnknown) {
  EXPECT_THAT(entries_of(edited({{"hiera.yaml", hierarchy("{name: x, lookup_key: own::backend, datadir: own}")},
                                 {"data/common.yaml", "a: 1\n"}},
                                {{"own/any.yaml", "b: 2\n"}, {"own/table.csv", "b,2\n"}})),
              ElementsAre("unknown own/any.yaml b", "unknown own/table.csv -"));
  EXPECT_THAT(entries_of(edited(
                  {{"hiera.yaml", hierarchy("{name: x, datadir: /no/such/hieradata, path: 'os/%{facts.os}.yaml'}")},
                   {"data/common.yaml", "a: 1\n"}},
                  {{"hieradata/os/Debian.yaml", "b: 2\n"}, {"docs/other.yaml", "b: 2\n"}})),
              ElementsAre("unknown hieradata/os/Debian.yaml b"));
}

TEST(Accounting, AnLfsPointerIsNamed) {
  const std::string pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:";
  const Diff found = edited({{"data/common.yaml", "a: 1\n"}, {"data/roles/db.yaml", pointer + "1\nsize 9\n"}},
                            {{"data/roles/db.yaml", pointer + "2\nsize 9\n"}});
  ASSERT_THAT(entries_of(found), ElementsAre("unknown data/roles/db.yaml -"));
  EXPECT_THAT(found.unknown[0].reason, HasSubstr("LFS"));
}

TEST(Accounting, ANewLevelThatCannotBeSeenIsUnknown) {
  const Texts files{{"hiera.yaml", hierarchy("{name: x, path: 'x/%{facts.role}.yaml'}")},
                    {"data/common.yaml", "a: 1\n"}};
  EXPECT_THAT(entries_of(edited(files, {{"hiera.yaml", hierarchy("{name: x, lookup_key: hiera_vault}")}})),
              ElementsAre("unknown hiera.yaml -"));
  EXPECT_THAT(entries_of(edited(files, {{"hiera.yaml", hierarchy("{name: x, path: 'y/%{facts.role}.yaml'}")}})),
              IsEmpty());
}

TEST(Accounting, StandInsShowChangesButProveNoAbsenceOfThem) {
  EXPECT_THAT(entries_of(edited(overridden, {{"data/roles/db.yaml", "a: 6\n"}}, false)),
              ElementsAre("change a on stand-in for data/roles/db.yaml"));
  EXPECT_THAT(entries_of(edited(overridden, {{"data/nodes/web1.yaml", "a: 1\n"}}, false)),
              ElementsAre("unknown data/nodes/web1.yaml a"));
  EXPECT_TRUE(edited(overridden, {}, false).is_clean());
}

TEST(Accounting, AModulesDataCountsToo) {
  const Texts files{{"environment.conf", ""},
                    {"data/common.yaml", "a: 1\n"},
                    {"modules/ntp/data/common.yaml", "ntp::a: 1\n"},
                    {"modules/ntp/hiera.yaml",
                     "version: 5\nhierarchy: [{name: os, path: '%{facts.os}.yaml'}, {name: c, path: common.yaml}]\n"}};
  EXPECT_THAT(entries_of(edited(files, {{"modules/ntp/data/AIX.yaml", "ntp::a: 2\n"},
                                        {"modules/ntp/data/common.yaml", "ntp::a: 1\nb: 1\n"}})),
              ElementsAre("change ntp::a on stand-in for modules/ntp/data/AIX.yaml",
                          "no effect modules/ntp/data/common.yaml b"));
}

/// Random data files for the sample hierarchy, in memory.
class RandomSite {
 public:
  explicit RandomSite(unsigned seed) : random_(seed) {
    for (const char* file : file_names) {
      for (std::size_t count = pick(5); count > 0; --count) data[file][key()] = value();
    }
    data["common"]["fixed"] = "1";
  }

  void edit() {
    auto& file = data[file_names.at(pick(file_names.size()))];
    if (pick(8) == 0) {
      file["lookup_options"] =
          fmt::format("{{{}: {{merge: {}}}}}", key(), std::array{"unique", "deep", "first"}.at(pick(3)));
    } else if (pick(3) == 0) {
      file.erase(key());
    } else {
      file[key()] = value();
    }
  }

  Fleet fleet(std::optional<std::size_t> only_node = {}) const {
    const auto files =
        MemoryFiles::with({{"/site/hiera.yaml",
                            "version: 5\nhierarchy:\n- {name: n, path: 'nodes/%{trusted.certname}.yaml'}\n"
                            "- {name: r, glob: 'roles/%{facts.role}*.yaml'}\n- {name: c, path: common.yaml}\n"},
                           {"/site/nodes/db1.yaml", "role: db\n"},
                           {"/site/nodes/web1.yaml", "role: web\n"},
                           {"/site/nodes/web2.yaml", "role: web\n"}});
    for (const auto& [name, definitions] : data) {
      std::string text;
      for (const auto& [key, value] : definitions) text += fmt::format("{}: {}\n", key, value);
      if (!text.empty()) files->write(fmt::format("/site/data/{}.yaml", name), text);
    }
    const std::vector<NodeFile> nodes = list_nodes("/site/nodes", {}, files);
    return Fleet(
        {.root = "/site", .nodes = only_node ? std::vector{nodes.at(*only_node)} : nodes, .site = {.files = files}});
  }

  std::map<std::string, std::map<std::string, std::string>> data;

 private:
  static constexpr std::array file_names{"common",     "roles/web",  "roles/web2", "roles/db",
                                         "roles/mail", "nodes/web1", "nodes/new",  "lost"};

  std::size_t pick(std::size_t count) { return random_() % count; }
  std::string key() { return fmt::format("k{}", pick(5)); }

  std::string value() {
    switch (pick(8)) {
      case 0: return fmt::format("[{}, {}]", pick(3), pick(3));
      case 1: return fmt::format("{{{}: {}}}", key(), pick(3));
      case 2: return fmt::format("\"%{{lookup('{}')}}\"", key());
      case 3: return fmt::format("[\"%{{alias('{}')}}\", '%{{facts.role}}']", key());
      default: return std::to_string(pick(3));
    }
  }

  std::mt19937 random_;
};

std::string answer_of(const Fleet& fleet, const NodeFile& node, const std::string& key) {
  try {
    const std::optional<Value> value = fleet.resolver(node).find(key);
    return value ? testing::PrintToString(*value) : "miss";
  } catch (const Error& error) {
    return error.message();
  }
}

TEST(DumpProperty, SharedAnswersEqualThoseOfEachNodeAlone) {
  for (unsigned seed = 0; seed < 60; ++seed) {
    RandomSite site(seed);
    for (int edits = 0; edits < 12; ++edits) site.edit();
    site.data["common"]["k4"] = seed % 2 == 0 ? "'%{trusted.certname}'" : "'%{facts.role}%{facts.none}'";
    site.data["roles/db"]["k3"] = "\"%{trusted.certname}\"";
    std::string together;
    std::string alone;
    dump(site.fleet(), {.execution = {1}}, [&](std::string_view text) { together += text; });
    for (std::size_t node = 0; node < 3; ++node)
      dump(site.fleet(node), {}, [&](std::string_view text) { alone += text; });
    ASSERT_EQ(together, alone) << seed;
  }
}

TEST(AccountingProperty, NoChangedAnswerIsOmittedAndEveryEditIsAccountedFor) {
  for (unsigned seed = 0; seed < 120; ++seed) {
    SCOPED_TRACE(seed);
    RandomSite site(seed);
    const auto old_data = site.data;
    const Fleet before = site.fleet();
    for (unsigned edits = 0; edits <= seed % 3; ++edits) site.edit();
    const Fleet after = site.fleet();
    const Diff found = diff(before, after, {.execution = {1}});
    ASSERT_EQ(render(found, DiffFormat::json),
              render(diff(before, after, {.execution = {1}, .exhaustive = true}), DiffFormat::json));

    for (const NodeFile& node : after.nodes()) {
      for (const std::string key : {"k0", "k1", "k2", "k3", "k4"}) {
        const bool is_listed = std::ranges::any_of(found.changes, [&](const Change& change) {
          return change.key == key && std::ranges::count(change.nodes, node.name) > 0;
        });
        const bool differs = answer_of(before, node, key) != answer_of(after, node, key);
        EXPECT_EQ(is_listed, differs) << key << " on " << node.name;
        EXPECT_FALSE(differs && std::ranges::count(found.no_effect, key, &ChangedDefinition::key) > 0) << key;
      }
    }
    const std::string listed = join(entries_of(found), "\n");
    for (auto [file, definitions] : old_data) {
      for (const std::string key : {"k0", "k1", "k2", "k3", "k4"}) {
        if (definitions[key] == site.data[file][key]) continue;
        // An overridden definition can still be the one that another key's change comes from.
        EXPECT_TRUE(listed.find(key) != std::string::npos || !found.changes.empty()) << file << ' ' << key;
      }
    }
  }
}

}  // namespace
}  // namespace hierax::test
