// Pairs of benchmarks whose sites differ tenfold in one dimension. `scripts/bench scale` judges their ratios.
#include <algorithm>

#include "hierax/fleet_check.h"
#include "hierax/fleet_diff.h"
#include "sites.h"
#include "support/text.h"
#include "workload.h"

namespace hierax::benchmarks {
namespace {

struct Shape {
  std::size_t nodes = 5;
  std::size_t keys = 20;
  /// Files behind a glob, each of which adds to one deeply merged key.
  std::size_t files = 0;
  /// Patterns in `lookup_options`, each with a key that it matches.
  std::size_t patterns = 0;
  /// Modules, each with one key in its own data.
  std::size_t modules = 0;
  /// Keys whose `lookup()` finds nothing.
  std::size_t findings = 0;
  /// Whether common.yaml ends in a syntax error. In a diff, only the new side's does.
  bool has_typo = false;

  /// `version`, and the key that the globbed files merge, come on top.
  std::size_t keys_of_node() const { return keys + patterns + modules + findings + 1 + (files > 0 ? 1 : 0); }
};

/// Every value quotes `version`, so a diff of two versions has to visit them all.
class ShapedSite : public GeneratedSite {
 public:
  ShapedSite(const Shape& shape, int version) {
    put("environment.conf", "modulepath = modules\n");
    put("hiera.yaml", "version: 5\nhierarchy:\n  - {name: Node, path: 'hosts/%{trusted.certname}.yaml'}\n" +
                          std::string(shape.files > 0 ? "  - {name: Parts, glob: 'parts/*.yaml'}\n" : "") +
                          "  - {name: Common, path: common.yaml}\n");
    for (std::size_t node = 0; node < shape.nodes; ++node) {
      put(fmt::format("nodes/n{}.yaml", node), fmt::format("serial: {}\n", node));
      put(fmt::format("data/hosts/n{}.yaml", node), fmt::format("version: '{}.{}'\n", version, node));
    }
    for (std::size_t file = 0; file < shape.files; ++file) {
      put(fmt::format("data/parts/{}.yaml", file), fmt::format("users: {{user{}: {}}}\n", file, quoting));
    }
    for (std::size_t module = 0; module < shape.modules; ++module) {
      put(fmt::format("modules/m{}/hiera.yaml", module), "version: 5\n");
      put(fmt::format("modules/m{}/data/common.yaml", module), fmt::format("m{}::key: {}\n", module, quoting));
    }
    put("data/common.yaml", common_text(shape));
  }

  Fleet fleet() const { return Fleet({.root = root(), .nodes = list_nodes(path("nodes"))}); }

 private:
  static constexpr std::string_view quoting = R"("v%{lookup('version')}")";

  void put(std::string_view name, std::string_view text) const { write_input(path(name), text); }

  static std::string common_text(const Shape& shape) {
    std::string options = shape.files > 0 ? "  users: {merge: deep}\n" : "";
    std::string text;
    for (std::size_t key = 0; key < shape.keys; ++key) text += fmt::format("app::key{}: {}\n", key, quoting);
    for (std::size_t pattern = 0; pattern < shape.patterns; ++pattern) {
      options += fmt::format("  '^list{}::.*$': {{merge: unique}}\n", pattern);
      text += fmt::format("list{}::items: [{}]\n", pattern, quoting);
    }
    for (std::size_t finding = 0; finding < shape.findings; ++finding) {
      text += fmt::format("faulty{0}: \"%{{lookup('version')}}%{{lookup('absent{0}')}}\"\n", finding);
    }
    if (!options.empty()) text += "lookup_options:\n" + options;
    return shape.has_typo ? text + "typo: [\n" : text;
  }
};

constexpr std::size_t one_thread = 1;

class ScaledDump : public Workload {
 public:
  explicit ScaledDump(const Shape& shape) : shape_(shape), site_(shape, 1) {}

  void run() override { dump_all(); }
  void check() override {
    const DumpSummary summary = dump_all();
    require(summary.failures.size() == (shape_.has_typo ? shape_.nodes : 0), "the number of failed nodes");
    if (shape_.has_typo) return;
    require_answer(summary.answers - summary.errors, shape_.nodes * shape_.keys_of_node(), "the number of values");
  }

 private:
  DumpSummary dump_all() const {
    return dump(site_.fleet(), {.execution = {one_thread}}, [](std::string_view /*records*/) {});
  }

  Shape shape_;
  ShapedSite site_;
};

class ScaledDiff : public Workload {
 public:
  explicit ScaledDiff(const Shape& shape) : shape_(shape), old_(without_typo(shape), 1), new_(shape, 2) {}

  void run() override { compare(); }
  void check() override {
    const Diff found = compare();
    require(found.failures.empty() != shape_.has_typo, "the number of failed nodes");
    if (shape_.has_typo) return;
    require_answer(found.changes.size(), shape_.nodes * shape_.keys_of_node(), "the number of changes");
  }

 private:
  static Shape without_typo(Shape shape) {
    shape.has_typo = false;
    return shape;
  }
  Diff compare() const { return diff(old_.fleet(), new_.fleet(), {.execution = {one_thread}}); }

  Shape shape_;
  ShapedSite old_;
  ShapedSite new_;
};

class ScaledCheck : public Workload {
 public:
  explicit ScaledCheck(const Shape& shape) : shape_(shape), site_(shape, 1) {}

  void run() override { report(); }
  void check() override {
    const auto errors = std::ranges::count(report().findings, Severity::error, &Finding::severity);
    require_answer(errors, shape_.has_typo ? 1 : shape_.findings, "the number of errors");
  }

 private:
  CheckReport report() const { return hierax::check(site_.fleet(), {.execution = {one_thread}}); }

  Shape shape_;
  ShapedSite site_;
};

void add_pairs(std::string_view dimension, Shape shape, std::size_t Shape::* scaled) {
  for (const char* size : {"1x", "10x"}) {
    add<ScaledDump>(fmt::format("scale/{}/dump/{}", dimension, size), shape);
    add<ScaledDiff>(fmt::format("scale/{}/diff/{}", dimension, size), shape);
    add<ScaledCheck>(fmt::format("scale/{}/check/{}", dimension, size), shape);
    shape.*scaled *= 10;
  }
}

}  // namespace

void add_scaling() {
  add_pairs("nodes", {.nodes = 30}, &Shape::nodes);
  add_pairs("keys", {.keys = 100}, &Shape::keys);
  add_pairs("files", {.files = 100}, &Shape::files);
  add_pairs("patterns", {.patterns = 100}, &Shape::patterns);
  add_pairs("modules", {.modules = 100}, &Shape::modules);
  add_pairs("findings", {.findings = 50}, &Shape::findings);
  add_pairs("typo", {.keys = 100, .has_typo = true}, &Shape::keys);
}

}  // namespace hierax::benchmarks
