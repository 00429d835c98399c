#include <array>

#include "explain/report.h"
#include "support/stack.h"

namespace hierax::explain {
namespace {

// In the order of lookup::Event and of lookup::Step::Kind.
constexpr std::array<std::string_view, 8> event_names{"found",
                                                      "found_in_overrides",
                                                      "found_in_defaults",
                                                      "not_found",
                                                      "location_not_found",
                                                      "module_not_found",
                                                      "module_provider_not_found",
                                                      "result"};
constexpr std::array<std::string_view, 13> type_names{
    "root",   "invalid_key", "merge_source", "data_provider", "data_provider", "path",   "uri",
    "module", "merge",       "interpolate",  "scope",         "sub_key",       "segment"};

Value branch_tree(const Branch& branch);

Hash with_branches(const Branch& parent) {
  check_stack_room();
  if (parent.branches.empty()) return {};
  Array branches;
  for (const Branch& branch : parent.branches) branches.push_back(branch_tree(branch));
  return {{"branches", std::move(branches)}};
}

void add_outcome(Hash& tree, const Branch& branch) {
  using enum lookup::Event;
  if (branch.step.kind == lookup::Step::Kind::search || branch.step.kind == lookup::Step::Kind::invalid_key) {
    tree.set("key", branch.step.name);
  } else if (branch.key) {
    tree.set("key", *branch.key);
  }
  if (branch.event && (*branch.event <= found_in_defaults || *branch.event == result)) tree.set("value", branch.value);
  if (branch.event) tree.set("event", event_names[static_cast<std::size_t>(*branch.event)]);
  if (!branch.notes.empty()) tree.set("texts", Array(branch.notes.begin(), branch.notes.end()));
}

void add_details(Hash& tree, const lookup::Step& step) {
  using enum lookup::Step::Kind;
  switch (step.kind) {
    case merge_source: tree.set("merge_source", step.name); break;
    case interpolation: tree.set("expression", step.name); break;
    case merge:
      tree.set("merge", step.name);
      if (!step.extra.is_undef()) tree.set("options", step.extra);
      break;
    case path:
    case uri:
      tree.set(step.kind == path ? "original_path" : "original_uri", step.detail);
      tree.set(step.kind == path ? "path" : "uri", step.name);
      break;
    case layer:
    case entry:
    case scope:
      tree.set("name", step.name);
      if (!step.detail.empty()) tree.set("configuration_path", step.detail);
      if (!step.extra.is_undef()) tree.set("module", step.extra);
      break;
    default: break;
  }
}

Value branch_tree(const Branch& branch) {
  if (branch.step.kind == lookup::Step::Kind::merge && branch.branches.size() == 1)
    return branch_tree(branch.branches.front());
  Hash tree = with_branches(branch);
  add_outcome(tree, branch);
  tree.set("type", type_names[static_cast<std::size_t>(branch.step.kind)]);
  add_details(tree, branch.step);
  return tree;
}

}  // namespace

Value to_tree(const Branch& root) {
  return root.branches.size() == 1 ? branch_tree(root.branches.front()) : with_branches(root);
}

}  // namespace hierax::explain
