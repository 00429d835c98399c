// undefined-variable and undefined-path-variable. A classifier on the server may set any variable, so one that we lack
// is only a note. It is a fault if it is a slip away from a known name, or if no variable can have its name.

#include <algorithm>
#include <cctype>
#include <set>

#include "fleet/check/fleet_rules/facter.h"
#include "fleet/check/fleet_rules/fleet_rules.h"
#include "fleet/check/fleet_rules/variable_uses.h"
#include "fleet/check/spelling.h"
#include "fleet/model/state.h"
#include "ruby/inspect.h"
#include "support/text.h"

namespace hierax::fleet::lint {
namespace {

/// Facter writes the names of facts in lower case, and a manifest cannot assign to a name that starts with a capital.
bool can_name_variable(const std::string& name) {
  const auto is_name_byte = [](unsigned char byte) {
    return std::isalnum(byte) != 0 || byte == '_' || byte == ':' || byte == '-';
  };
  return std::ranges::all_of(name, is_name_byte) &&
         (name.empty() || std::isupper(static_cast<unsigned char>(name.front())) == 0);
}

class VariableJudge {
 public:
  explicit VariableJudge(const Inventory& inventory) : inventory_(inventory), known_(puppet_variables()) {
    for (const std::string& name : core_facts()) known_.add(name);
    for (const char* name : {"domain", "fqdn", "hostname", "ipaddress", "operatingsystem", "osfamily"})
      known_.add(name);
    for (const auto* names : {&inventory.facts, &inventory.variables}) {
      for (const Value& name : *names) known_.add(ruby::to_s(name));
    }
  }

  /// Nothing unless the variable is provably a fault.
  std::optional<std::string> fix_for(const VariableUse& use) const {
    const std::string& name = use.segments.front();
    if (inventory_.facts.contains(name)) return std::nullopt;
    if (is_set_by_site(inventory_, name) || std::ranges::binary_search(core_facts(), name)) return std::nullopt;
    if (name == "fact") return did_you_mean("facts");
    if (name == "certname") return did_you_mean("trusted.certname");
    if (const std::optional<std::string> meant = known_.slip_for(name)) return did_you_mean(*meant);
    if (can_name_variable(name)) return std::nullopt;
    if (name.starts_with('$')) return "leave out the $";
    if (name.find('(') != std::string::npos) return "a function takes one quoted argument, as in %{lookup('key')}";
    return "to keep it as text, write %{literal('%')}{...}";
  }

 private:
  const Inventory& inventory_;
  Speller known_;
};

}  // namespace

void find_undefined_variables(const Inventory& inventory, Drafts& drafts) {
  const VariableJudge judge(inventory);
  const bool is_strict = inventory.fleet.state().settings.strict.value_or(Strict::error) == Strict::error;
  std::set<std::pair<std::string, std::string>> reported_in_config;
  for (const VariableUse& use : variable_uses(inventory)) {
    const std::string& name = use.segments.front();
    if (use.segments.size() == 1 && structured_fact_for(name) && !is_set_by_site(inventory, name)) continue;
    const std::optional<std::string> fix = judge.fix_for(use);
    if (!fix && use.lacking_variable.empty()) continue;
    // One variable often stands in many paths. Its note is at the first.
    if (use.is_in_config && !reported_in_config.emplace(use.position.path, name).second && !fix) continue;

    const std::string written = use.written.starts_with("::") ? fmt::format("::{}", name) : name;
    Draft& draft =
        drafts.emplace_back(use.draft(use.is_in_config ? rule::undefined_path_variable : rule::undefined_variable));
    draft.nodes = use.lacking_variable;
    draft.fix = fix.value_or("if the server sets it, set it in the settings too");
    if (!fix) draft.at_most = Severity::note;
    if (use.is_in_config) {
      draft.key = written;
      draft.message = fmt::format("'{}' is undefined{}, so the paths that use it drop out or lead elsewhere", written,
                                  fix ? "" : " here");
    } else if (fix && is_strict) {
      draft.rule = rule::lookup_error;
      draft.subject = fmt::format("Undefined variable '{}'", written);
      draft.message = fmt::format("the lookup of '{}' fails: {}", use.key, draft.subject);
    } else {
      draft.message = fmt::format("'{}' is undefined{}", written,
                                  fix ? ", so Puppet inserts \"\" for it" : " here, so the value is unknown");
    }
  }
}

}  // namespace hierax::fleet::lint
