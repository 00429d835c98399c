#include <optional>
#include <string>
#include <vector>

#include "fuzzers/targets.h"
#include "manifests/code.h"
#include "manifests/evaluation.h"
#include "support/file_system/memory.h"
#include "support/stack.h"
#include "support/text.h"

namespace hierax::fuzzers {
namespace {

struct FixedNode : manifests::Variables, manifests::Hiera {
  std::optional<Value> find(std::string_view name) const override {
    return name == "facts" ? std::optional<Value>(Hash{{"os", Hash{{"family", "Debian"}}}}) : std::nullopt;
  }

  // The key's length chooses the outcome.
  manifests::HieraReply lookup(const manifests::HieraRequest& request) override {
    return {static_cast<manifests::HieraReply::Outcome>(request.key.size() % 4),
            request.variables.find(request.key).value_or(Array{"m", 1})};
  }
};

void check_spans(const syntax::Tree& tree, const syntax::Node& node) {
  check_stack_room();
  require(node.begin <= node.end && node.end <= tree.source().size(), "a node's span is inside the source");
  for (const syntax::Node* child : node.children) check_spans(tree, *child);
}

}  // namespace

/// Form feeds separate the main manifest, the class `m` and the template `m/t.epp`. All are parsed, indexed and
/// evaluated.
void fuzz_manifest(std::string_view input) {
  std::vector<std::string> parts = split(input, '\f');
  parts.resize(3);
  const manifests::Code code(
      MemoryFiles::with({{"/site.pp", parts[0]},
                         {"/modules/m/manifests/init.pp", parts[1]},
                         {"/modules/m/templates/t.epp", parts[2]}}),
      {.manifest = "/site.pp", .modulepath = {"/modules"}, .limits = tight_limits, .steps = 5000});
  for (const manifests::File* file : {code.main_files().front(), code.find_template("m/t")}) {
    require(file->tree != nullptr || file->error->kind() == ErrorKind::limit, "only a limit leaves no tree");
    if (file->tree != nullptr) check_spans(*file->tree, file->tree->root());
  }

  FixedNode node;
  const manifests::Index& index = code.index();
  for (const manifests::LookupMade& lookup : evaluate(code, {"web01", node}, node).lookups) {
    const bool is_automatic = lookup.form == manifests::LookupForm::automatic;
    require(!is_automatic || !index.errors.empty() || index.parameter(lookup.key.to_string()) != nullptr,
            "the index has each parameter that is looked up");
  }
}

}  // namespace hierax::fuzzers
