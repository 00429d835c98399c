#include <algorithm>
#include <array>
#include <memory>
#include <set>

#include "fleet/answers/wording.h"
#include "fleet/check/code_rules/code_rules.h"
#include "fleet/check/fleet_rules/fleet_rules.h"
#include "fleet/check/inventory/inventory.h"
#include "fleet/check/node_rules/node_rules.h"
#include "fleet/check/report/coverage.h"
#include "fleet/check/report/findings.h"
#include "fleet/check/text_rules/text_rules.h"
#include "fleet/model/state.h"
#include "hierax/fleet_check.h"
#include "support/file_system/wrappers.h"

namespace hierax {
namespace fleet::lint {
namespace {

/// A check that reads no data could never fail.
void require_some_data(const Inventory& inventory) {
  if (inventory.has_faults ||
      std::ranges::any_of(inventory.files, [](const SiteFile& file) { return !file.is_config; }))
    return;
  for (const Level& level : inventory.levels) {
    if (level.unseen && is_refused_path(*level.unseen)) level.unseen->raise();
  }
  const auto has_datadir = [&](const Level& level) { return inventory.fleet.state().files->is_folder(level.datadir); };
  if (std::ranges::none_of(inventory.levels, has_datadir)) throw no_data_error(inventory.fleet);
}

Drafts judge_file(const Inventory& inventory, const SiteFile& file) {
  static constexpr std::array data_rules = {
      find_broken_ciphertexts,     find_ignored_lookup_options,  find_keys_outside_module,
      find_malformed_keys,         find_plaintext_secrets,       find_surprising_scalars,
      find_typographic_characters, find_undecrypted_ciphertexts, find_unexpanded_interpolations};
  Drafts drafts;
  if (!file.is_own) return drafts;
  find_byte_order_mark(inventory, file, drafts);
  find_disputed_syntax(inventory, file, drafts);
  find_duplicate_keys(inventory, file, drafts);
  if (file.is_config) return drafts;
  for (TextRule* rule : data_rules) rule(inventory, file, drafts);
  // No stand-in is made for a module's file beside real nodes, so nothing else tells that it is broken.
  if (file.fault && !file.module.empty()) {
    drafts.push_back(lookup_error(inventory.fleet, *file.fault, {file.path}, ""));
    drafts.back().quotes_value = true;
  }
  return drafts;
}

Drafts apply_rules(Inventory& inventory, const Execution& execution, std::vector<std::string>& notes) {
  static constexpr std::array site_rules = {
      find_aliases_of_no_key,        find_answers_of_glob_order, find_legacy_facts,    find_missing_members,
      find_nulls_that_give_defaults, find_overridden_data,       find_quoted_literals, find_redundant_definitions,
      find_shadowed_definitions,     find_undefined_variables,   find_unreached_files, find_unused_lookup_options};
  Drafts drafts = inventory.drafts.take();
  for (Draft& draft : inventory.drafts_if_key_is_nowhere.take()) {
    if (inventory.is_nowhere(draft.key)) drafts.push_back(std::move(draft));
  }
  os::parallel_in_order(
      inventory.files.size(), [&](std::size_t index) { return judge_file(inventory, inventory.files[index]); },
      [&](std::size_t, Drafts&& of_file) { std::ranges::move(of_file, std::back_inserter(drafts)); }, execution.jobs);
  for (FleetRule* rule : site_rules) rule(inventory, drafts);
  find_manifest_syntax_errors(inventory, drafts, notes);
  find_unused_keys(inventory, drafts, notes);
  return drafts;
}

}  // namespace
}  // namespace fleet::lint

CheckReport check(const Fleet& fleet, const CheckOptions& options) {
  namespace lint = fleet::lint;
  const fleet::Policy policy(fleet.state().settings.check, fleet.root());
  lint::Inventory inventory(fleet);
  lint::take_inventory(inventory, options);
  lint::require_some_data(inventory);

  CheckReport report = lint::describe_coverage(inventory, policy);
  report.findings = lint::as_findings(lint::apply_rules(inventory, options.execution, report.notes), inventory, policy,
                                      options.source_lines);
  return report;
}

}  // namespace hierax
