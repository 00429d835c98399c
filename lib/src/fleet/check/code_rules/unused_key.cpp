// unused-key: no code may read the key, and no value interpolates it. Puppet says nothing of such a key, not even in a
// compile, so a misspelt parameter silently keeps its default.

#include <algorithm>
#include <map>
#include <set>

#include "fleet/check/code_rules/code_rules.h"
#include "fleet/check/code_rules/key_hints.h"
#include "fleet/check/text_rules/text_rules.h"
#include "lookup/key.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::fleet::lint {
namespace {

class KeyUseJudge {
 public:
  explicit KeyUseJudge(const Inventory& inventory)
      : inventory_(inventory), readers_(*inventory.readers.front()), hints_(readers_) {
    if (!inventory.reads) return;
    for (const manifests::KeyPattern& read : *inventory.reads) {
      if (read.is_literal()) {
        keys_read_.insert(lookup::root_of(read.parts.front()).value_or(""));
      } else {
        patterns_read_.push_back(read);
      }
    }
  }

  /// A draft without a position, if the key is unused.
  const std::optional<Draft>& judge(const std::string& key) {
    const auto [verdict, is_new] = verdicts_.try_emplace(key);
    if (is_new) verdict->second = verdict_on(key);
    return verdict->second;
  }

  /// For a key in a file that no node reads, where a backend that we do not run may give it any meaning.
  void count(const std::string& key) {
    if (verdicts_.try_emplace(key).second && !inventory_.is_named(key)) ++undecided_["in files that no node reads"];
  }

  std::string undecided() const {
    std::vector<std::string> reasons;
    std::size_t total = 0;
    for (const auto& [reason, keys] : undecided_) {
      reasons.push_back(fmt::format("{} {}", keys, reason));
      total += keys;
    }
    if (total == 0) return "";
    return fmt::format("unused-key could not decide {} of {}: {}", total, count_of(verdicts_.size(), "key"),
                       join(reasons, ", "));
  }

 private:
  std::optional<Draft> verdict_on(const std::string& key) {
    if (inventory_.is_named(key) || keys_read_.contains(key)) return std::nullopt;
    const std::string module(manifests::module_of(key));
    const bool has_module = module != key && std::ranges::any_of(inventory_.readers, [&](const Readers* readers) {
                              return readers->code().has_module(module);
                            });
    const bool is_absent_modules = module != key ? !has_module : is_named_after_absent_module(key);
    const KeyHint hint =
        is_absent_modules && puppetfile_names(inventory_.puppetfile, module) ? KeyHint() : hints_.hint_for(key);
    if (!hint.is_slip) {
      const std::string doubt = is_absent_modules ? "of modules that are not installed" : doubt_about(key, has_module);
      if (!doubt.empty()) {
        ++undecided_[doubt];
        return std::nullopt;
      }
    }
    return Draft{.rule = rule::unused_key,
                 .key = key,
                 .message = fmt::format("nothing reads '{}'{}{}", key, hint.reason.empty() ? "" : ": ", hint.reason),
                 .fix = hint.meant ? did_you_mean(*hint.meant) : "correct the name, or delete the key"};
  }

  /// Old modules read keys such as "limits" or "sudo_configs".
  bool is_named_after_absent_module(const std::string& key) const {
    for (std::size_t end = 0; end != std::string::npos;) {
      const std::string start = key.substr(0, end = key.find('_', end + 1));
      if (puppetfile_names(inventory_.puppetfile, start) && !readers_.code().has_module(start)) return true;
    }
    return false;
  }

  /// Why the key may be read although no code names it, or "".
  std::string doubt_about(const std::string& key, bool has_module) const {
    const auto reads_key = [&](const manifests::KeyPattern& pattern) { return pattern.reads(key); };
    const bool knows_all_reads = inventory_.is_whole_fleet && inventory_.reads && readers_.code().has_main_manifest();
    for (const Readers* readers : inventory_.readers) {
      if (readers->computed_calls().empty() || (knows_all_reads && std::ranges::none_of(patterns_read_, reads_key)))
        continue;
      return fmt::format("that the lookup at {} may compute",
                         place_name(inventory_.fleet, readers->computed_calls().front()->position));
    }
    if (inventory_.has_faults) return "that a broken file may interpolate";
    // The keys of a module's namespace are for its classes. Any other may be there for what we do not see.
    if (has_module) return "";
    if (!readers_.code().has_main_manifest()) return "that a main manifest elsewhere may read";
    return inventory_.has_unseen_data ? "that an unseen level may interpolate" : "";
  }

  const Inventory& inventory_;
  const Readers& readers_;
  KeyHints hints_;
  std::set<std::string> keys_read_;
  std::vector<manifests::KeyPattern> patterns_read_;
  std::map<std::string, std::optional<Draft>> verdicts_;
  /// How many keys are undecided, by the reason.
  std::map<std::string, std::size_t> undecided_;
};

}  // namespace

void find_unused_keys(const Inventory& inventory, Drafts& drafts, std::vector<std::string>& notes) {
  if (inventory.readers.empty()) return;
  KeyUseJudge judge(inventory);
  for (const SiteFile& file : inventory.files) {
    if (!file.is_own || file.is_config || file.nodes.empty() || file.scan.may_any_key_bear_load) continue;
    for (const auto& [name, value] : file.written.as_hash()) {
      if (!name.is_string() || name.as_string() == "lookup_options") continue;
      const std::string& key = name.as_string();
      const std::optional<Draft>& unused = judge.judge(key);
      // Other rules say more of a malformed key, and of one that a module cannot hold.
      const bool is_reported = well_formed_key(key) || !is_ascii(key.substr(0, 1)) ||
                               (!file.module.empty() && !key.starts_with(file.module + "::"));
      if (!unused || is_reported || file.scan.load_bearing_keys.contains(key)) continue;
      drafts.push_back(*unused);
      drafts.back().position = position_in(file.path, name);
    }
  }
  for (const SiteFile& file : inventory.files) {
    if (!file.is_own || file.is_config || !file.nodes.empty() || !file.module.empty()) continue;
    for (const auto& [name, value] : file.written.as_hash()) {
      if (name.is_string() && name.as_string() != "lookup_options") judge.count(name.as_string());
    }
  }
  if (const std::string note = judge.undecided(); !note.empty()) notes.push_back(note);
}

}  // namespace hierax::fleet::lint
