#include <vector>

#include "sites.h"
#include "support/text.h"
#include "workload.h"

namespace hierax::benchmarks {
namespace {

using Repository = ControlRepository;

/// Making a Site and a Resolver, which reads no file yet.
class Construction : public Workload {
 public:
  void run() override {
    for (std::size_t count = 0; count < operations(); ++count) construct();
  }
  void check() override { require_answer(construct().find("site::name"), "Example", "site::name"); }
  std::size_t operations() const override { return 20; }

 private:
  Resolver construct() const { return {repository_.open(), scope_}; }

  Repository repository_{1};
  Scope scope_ = Repository::scope(0);
};

/// A new Site's first lookup, which reads hiera.yaml and all of the node's files.
class ColdLookup : public Workload {
 public:
  void run() override { look_up(); }
  void check() override { require_answer(look_up(), *repository_.answers(0).find(key), key); }

 private:
  static constexpr std::string_view key = Repository::deep_key;

  std::optional<Value> look_up() const { return Resolver(repository_.open(), Repository::scope(0)).find(key); }

  Repository repository_{1};
};

/// Lookups by one resolver, which has made each of them before.
class WarmLookups : public Workload {
 public:
  void run() override {
    for (const Lookup& lookup : lookups_) resolver_->find(lookup.key);
  }
  void check() override {
    for (const auto& [key, answer] : lookups_) require_answer(resolver_->find(key), answer, key);
  }
  std::size_t operations() const override { return lookups_.size(); }

 protected:
  void use(const Site& site, const Scope& scope) { resolver_.emplace(site, scope); }
  void add_lookup(std::string_view key, std::optional<Value> answer) {
    resolver_->find(key);
    lookups_.push_back({std::string(key), std::move(answer)});
  }

 private:
  struct Lookup {
    std::string key;
    std::optional<Value> answer;
  };

  std::optional<Resolver> resolver_;
  std::vector<Lookup> lookups_;
};

enum class Files { trusted, revalidated };

/// Each key of a node that is neither merged nor interpolated, at whichever level it stands.
class FirstFound : public WarmLookups {
 public:
  explicit FirstFound(Files files) {
    use(repository_.open(files == Files::revalidated), Repository::scope(0));
    for (const auto& [name, value] : repository_.answers(0)) {
      const std::string& key = name.as_string();
      if (key == Repository::deep_key || key == Repository::unique_key || key == Repository::interpolated_key) continue;
      add_lookup(key, value);
    }
  }

 private:
  Repository repository_{1};
};

class Misses : public WarmLookups {
 public:
  explicit Misses(Files files) {
    use(repository_.open(files == Files::revalidated), Repository::scope(0));
    Generator generator(2);
    for (int count = 0; count < 100; ++count) add_lookup(generator.key(), std::nullopt);
  }

 private:
  Repository repository_{1};
};

class OneKey : public WarmLookups {
 public:
  explicit OneKey(std::string_view key) {
    use(repository_.open(), Repository::scope(0));
    const Hash answers = repository_.answers(0);
    for (int count = 0; count < 50; ++count) add_lookup(key, *answers.find(key));
  }

 private:
  Repository repository_{1};
};

class LowestLevel : public WarmLookups {
 public:
  explicit LowestLevel(std::size_t levels) : site_(levels) {
    use(site_.open(), Scope());
    for (const auto& [key, value] : site_.answers()) add_lookup(key.as_string(), value);
  }

 private:
  TallSite site_;
};

/// A new scope, its resolver and its first lookup, on a Site that has read the files.
class NewNode : public Workload {
 public:
  NewNode() {
    for (std::size_t node = 0; node < nodes; ++node) look_up(node);
  }
  void run() override {
    for (std::size_t node = 0; node < nodes; ++node) look_up(node);
  }
  void check() override {
    for (std::size_t node = 0; node < nodes; ++node) {
      require_answer(look_up(node), *repository_.answers(node).find(key), Repository::node_name(node));
    }
  }
  std::size_t operations() const override { return nodes; }

 private:
  static constexpr std::size_t nodes = 24;
  static constexpr std::string_view key = Repository::interpolated_key;

  std::optional<Value> look_up(std::size_t node) const { return Resolver(site_, Repository::scope(node)).find(key); }

  Repository repository_{nodes};
  Site site_ = repository_.open();
};

class Explain : public Workload {
 public:
  Explain() { explain(); }
  void run() override { explain(); }
  void check() override {
    const Explanation explanation = explain();
    const Hash answers = repository_.answers(0);
    const std::size_t result = explanation.text.rfind("Merged result:");
    require(result != std::string::npos, "the explanation has no merged result");
    for (const auto& [user, account] : answers.find(Repository::deep_key)->as_hash()) {
      require(explanation.text.find(fmt::format("\"{}\"", user.as_string()), result) != std::string::npos,
              fmt::format("the explanation's result lacks {}", user.as_string()));
    }
  }

 private:
  Explanation explain() const { return resolver_.explain({std::string(Repository::deep_key)}); }

  Repository repository_{1};
  Resolver resolver_{repository_.open(), Repository::scope(0)};
};

/// From a new Site: the glob, the parsing and the merge.
class GlobbedDeepMerge : public Workload {
 public:
  explicit GlobbedDeepMerge(std::size_t files) : site_(files) {}
  void run() override { merge(); }
  void check() override { require_answer(merge(), site_.answer(), FragmentedSite::key); }

 private:
  std::optional<Value> merge() const {
    return Resolver(site_.open(), Scope()).find(FragmentedSite::key, {.merge = Merge{Merge::Strategy::deep}});
  }

  FragmentedSite site_;
};

}  // namespace

void add_lookups() {
  add<Construction>("site/construct");
  add<NewNode>("site/new_node");
  add<ColdLookup>("lookup/cold");
  add<FirstFound>("lookup/first_found", Files::trusted);
  add<FirstFound>("lookup/first_found_revalidated", Files::revalidated);
  add<Misses>("lookup/miss", Files::trusted);
  add<Misses>("lookup/miss_revalidated", Files::revalidated);
  add<LowestLevel>("lookup/40_levels", 40U);
  add<OneKey>("lookup/interpolation", Repository::interpolated_key);
  add<Explain>("lookup/explain");
  add<OneKey>("merge/unique", Repository::unique_key);
  add<OneKey>("merge/deep", Repository::deep_key);
  add<GlobbedDeepMerge>("merge/deep_500_files", 500U);
  add<GlobbedDeepMerge>("merge/deep_5000_files", 5000U);
}

}  // namespace hierax::benchmarks
