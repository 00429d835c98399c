#include "fleet/diff/node_diff.h"

#include <algorithm>
#include <array>
#include <map>

#include "fleet/diff/node_side.h"
#include "fleet/diff/reach.h"
#include "support/paths.h"
#include "support/text.h"
#include "value/template.h"

namespace hierax::fleet {
namespace {

Value described(const std::optional<Merge>& merge) {
  return merge ? merge->to_value() : "default";
}

/// Each merge is compared with itself. One that only one side has is compared with what the other side uses instead.
std::vector<std::pair<std::optional<Merge>, std::optional<Merge>>> paired(const Merges& before, const Merges& after) {
  if (before.size() == 1 && after.size() == 1) return {{before.front(), after.front()}};
  const auto has = [](const Merges& merges, const std::optional<Merge>& merge) {
    return std::ranges::find(merges, described(merge), described) != merges.end();
  };
  std::vector<std::pair<std::optional<Merge>, std::optional<Merge>>> pairs;
  for (const std::optional<Merge>& merge : after)
    pairs.emplace_back(has(before, merge) ? merge : before.front(), merge);
  for (const std::optional<Merge>& merge : before) {
    if (!has(after, merge)) pairs.emplace_back(merge, after.front());
  }
  return pairs;
}

bool has_same_facts(const Comparison& comparison, const NodePair& node) {
  if (node.old_node == nullptr || node.new_node == nullptr) return false;
  if (node.old_node == node.new_node) return true;
  const NodeFile& was = *node.old_node;
  const NodeFile& now = *node.new_node;
  if (was.path == now.path && was.files == now.files) return true;
  const std::string name = name_in_diff(comparison.after, now.path);
  return !name.starts_with('/') && name == name_in_diff(comparison.before, was.path) &&
         !comparison.changed.differs(name);
}

class NodeComparison {
 public:
  NodeComparison(const Comparison& comparison, const NodePair& node)
      : comparison_(comparison),
        node_(node),
        after_(comparison.after, node.new_node),
        is_same_node_(!comparison.options.exhaustive && !comparison.changed.has_new_set_up() &&
                      has_same_facts(comparison, node)),
        is_out_of_reach_(is_same_node_ && is_out_of_reach(after_, comparison.changed)),
        before_(comparison.before, is_out_of_reach_ ? nullptr : node.old_node,
                comparison.changed.has_new_set_up() ? nullptr : &comparison.after.state().codebase,
                is_same_node_ ? after_.view() : nullptr) {}

  NodeDiff run() {
    // A change that repairs the old side shows as errors that become values, and is no failure.
    for (const Error& fault : after_.faults())
      result_.failures.push_back({node_.name, comparison_.after.state().describe(fault)});
    note_files();
    if (is_out_of_reach_) return std::move(result_);
    const bool is_exhaustive = comparison_.options.exhaustive;
    for (const std::string& key :
         is_exhaustive ? all_keys(before_, after_) : reachable_keys(before_, after_, comparison_.changed)) {
      if (comparison_.keys.accepts(key) && !one_sided_keys_.contains(key)) compare_key(key);
    }
    note_readers();
    judge_definitions();
    return std::move(result_);
  }

 private:
  void note_files() {
    for (const NodeSide* side : {&before_, &after_}) {
      for (std::size_t index = 0; index < side->sources().size(); ++index) {
        const DataSource& source = side->sources()[index];
        const std::string& name = side->names()[index];
        auto& [old_source, new_source] = sources_[name];
        (side == &before_ ? old_source : new_source) = &source;
        if (!source.data.is_hash() || source.data.as_hash().empty()) continue;
        result_.has_data = true;
        result_.has_own_data = result_.has_own_data || !name.starts_with('/');
      }
    }
    note_functions(before_, after_);
    note_functions(after_, before_);
    for (const auto& [name, sources] : sources_) result_.files.push_back(name);
    for (const NodeSide* side : {is_out_of_reach_ ? &after_ : &before_, &after_}) {
      if (side->view() == nullptr) continue;
      result_.hierarchy += fmt::format("{} {}\n", side->view()->resolver().scope().environment(),
                                       side->view()->survey().warnings.empty());
    }
    result_.found_key =
        result_.found_key || std::ranges::any_of(sources_, [&](const auto& entry) {
          const Value& data = (entry.second.second != nullptr ? entry.second.second : entry.second.first)->data;
          return data.is_hash() && std::ranges::any_of(data.as_hash(), [&](const Hash::Entry& definition) {
                   return definition.key.is_string() && comparison_.keys.accepts(definition.key.as_string());
                 });
        });
  }

  /// Adds the files behind the side's backend functions that real Puppet runs.
  void note_functions(const NodeSide& side, const NodeSide& other) {
    for (const DataSource& source : side.sources()) {
      if (!source.listing) continue;
      const Listing& listing = *source.listing;
      has_listing_ = true;
      result_.has_data = result_.has_data || !listing.keys.empty();
      result_.found_key = result_.found_key || std::ranges::any_of(listing.keys, [&](const std::string& key) {
                            return comparison_.keys.accepts(key);
                          });
      for (const std::string& path : listing.files) {
        const std::string name = side.name_of(path);
        const DataSource*& reader = &side == &before_ ? sources_[name].first : sources_[name].second;
        if (reader == nullptr) reader = &source;
        result_.has_own_data = result_.has_own_data || !name.starts_with('/');
      }
      // A function that runs on this side only has not been shown to add or remove its keys.
      const auto has_failed = [&](const DataSource& twin) {
        return twin.listing && twin.listing->has_failed && twin.entry_name == source.entry_name;
      };
      if (listing.has_failed || std::ranges::none_of(other.sources(), has_failed)) continue;
      one_sided_keys_.insert(listing.keys.begin(), listing.keys.end());
      const std::string cause =
          why_inexact(other.fleet(), other.view()->resolver().levels(source.module), false).value_or("");
      result_.verdicts.push_back({Verdict::Kind::unknown,
                                  {.file = side.name_of(source.entry_position.path),
                                   .reason = fmt::format("the function '{}' runs on the {} side only: {}",
                                                         source.function, &side == &before_ ? "old" : "new", cause)}});
    }
  }

  static bool lists(const DataSource* source, const std::string& key) {
    return source != nullptr && source->listing &&
           (key == "lookup_options" || std::ranges::binary_search(source->listing->keys, key));
  }

  bool is_same(const Outcome& was, const Outcome& now) const {
    if (was.value && now.value) {
      return identical(*was.value, *now.value) || (comparison_.options.ignore_key_order && *was.value == *now.value);
    }
    // Errors that differ only in their place are the same: moving a line changes nothing for the node.
    if (was.error && now.error) return was.error->message() == now.error->message();
    return !was.value && !now.value && !was.error && !now.error;
  }

  void compare_key(const std::string& key) {
    const auto merges = paired(before_.merges_of(key), after_.merges_of(key));
    const std::size_t first = result_.changes.size();
    for (const auto& [old_merge, new_merge] : merges) {
      const Outcome was = before_.find(key, old_merge);
      const Outcome now = after_.find(key, new_merge);
      if (is_same(was, now)) {
        if (now.error) failing_.emplace(key, comparison_.after.state().describe(*now.error));
        continue;
      }
      if (!note_causes(key, before_.trace(key, old_merge), after_.trace(key, new_merge))) continue;
      Change change{key, {node_.name}, before_.answer(was), after_.answer(now)};
      if (merges.size() > 1) change.merge = described(new_merge);
      const auto is_repeat = [&](const Change& earlier) {
        return earlier.old_answer.value == change.old_answer.value &&
               earlier.new_answer.value == change.new_answer.value;
      };
      if (std::ranges::none_of(std::span(result_.changes).subspan(first), is_repeat))
        result_.changes.push_back(std::move(change));
    }
  }

  /// Remembers the definitions that went into a change. False if the change is none of this node's business.
  bool note_causes(const std::string& key, const Outcome& was, const Outcome& now) {
    std::set<std::pair<std::string, std::string>> causes;
    for (const auto& [side, outcome] : {std::pair(&before_, &was), std::pair(&after_, &now)}) {
      for (const Source& source : outcome->sources) causes.emplace(side->name_of(source.position.path), source.key);
      for (const std::string& used : outcome->keys) interpolated_by_[used].insert(key);
      if (!outcome->error && !has_listing_) continue;
      // A failed lookup tells no sources, so each file that defines the key may be the cause.
      for (const auto& [name, sources] : sources_) {
        const DataSource* source = side == &before_ ? sources.first : sources.second;
        if (outcome->error && source != nullptr &&
            (source->error || (source->data.is_hash() && source->data.as_hash().contains(key)))) {
          causes.emplace(name, key);
        }
        // Nothing tells which of its files a function took a value from, so it may be any.
        if (lists(source, key)) causes.emplace(name, key);
      }
    }
    const auto is_own = [&](const std::string& file) {
      return std::ranges::any_of(causes, [&](const auto& cause) { return cause.first == file; }) ||
             std::ranges::any_of(definitions_in(file),
                                 [](const ChangedDefinition& changed) { return changed.key == "lookup_options"; });
    };
    if (!node_.files.empty() && std::ranges::none_of(node_.files, is_own)) return false;
    causes_.merge(causes);
    return true;
  }

  void note_readers() {
    if (result_.changes.empty()) return;
    const auto has_manifests = [](const NodeSide& side) {
      return side.view() != nullptr && side.view()->code() != nullptr;
    };
    if (!has_manifests(before_) && !has_manifests(after_)) return;
    std::set<std::string> unread;
    for (const Change& change : result_.changes) {
      unread.insert(change.key);
      unread.insert(interpolated_by_[change.key].begin(), interpolated_by_[change.key].end());
    }
    for (const NodeSide* side : {&after_, &before_}) {
      if (!has_manifests(*side)) continue;
      const NodeView& view = *side->view();
      if (comparison_.options.exhaustive) view.evaluation();
      for (const std::string& key : view.keys_read_among(unread)) unread.erase(key);
    }
    const auto is_read = [&](const std::string& key) { return !unread.contains(key); };
    for (Change& change : result_.changes) {
      change.read_by.emplace();
      if (is_read(change.key) || std::ranges::any_of(interpolated_by_[change.key], is_read))
        change.read_by->push_back(node_.name);
    }
  }

  const ChangedFiles::Definitions& definitions_in(const std::string& name) const {
    static const ChangedFiles::Definitions none;
    const auto found = sources_.find(name);
    return found == sources_.end() ? none
                                   : comparison_.changed.definitions(name, found->second.first, found->second.second);
  }

  void judge_definitions() {
    for (const auto& [name, sources] : sources_) {
      if (!node_.files.empty() && !node_.files.contains(name)) continue;
      const DataSource& source = sources.second != nullptr ? *sources.second : *sources.first;
      for (const ChangedDefinition& definition : definitions_in(name)) {
        if (definition.key && definition.key != "lookup_options" && !comparison_.keys.accepts(*definition.key))
          continue;
        Verdict verdict{.definition = definition};
        judge(verdict, source);
        if (verdict.kind == Verdict::Kind::change) verdict.definition = {definition.file, definition.key};
        result_.verdicts.push_back(std::move(verdict));
      }
    }
  }

  void judge(Verdict& verdict, const DataSource& source) {
    ChangedDefinition& definition = verdict.definition;
    // A file that cannot be read, like lookup_options, can touch any key.
    const bool is_general = !definition.key || definition.key == "lookup_options";
    if (is_general ? !result_.changes.empty() : causes_.contains({definition.file, *definition.key})) {
      verdict.kind = Verdict::Kind::change;
      return;
    }
    verdict.kind = Verdict::Kind::unknown;
    if (!definition.key && source.listing && (definition.file.ends_with(".rb") || definition.file.ends_with(".pp")))
      definition.reason = fmt::format(
          "it is code that the function '{}' runs, so other keys or nodes may get other answers", source.function);
    if (!definition.key) return;
    const auto& [old_source, new_source] = sources_.at(definition.file);
    const bool is_listed = lists(old_source, *definition.key) || lists(new_source, *definition.key);
    verdict.is_sensitive = is_sensitive(*definition.key);
    const auto failure = is_general ? failing_.begin() : failure_through(*definition.key);
    if (failure != failing_.end()) {
      definition.reason = fmt::format("the lookup of '{}' fails on both sides: {}", failure->first, failure->second);
    } else if (source.listing && !is_listed) {
      definition.reason = fmt::format("the function '{}' may use it for another node or key", source.function);
    } else if (!source.data.is_hash() && !source.error && !is_listed) {
      definition.reason = fmt::format("the backend '{}' cannot list its keys", source.function);
    } else if (const std::optional<std::string> gap = inexact(*definition.key)) {
      definition.reason = "no answer changes here, but " + *gap;
    } else {
      verdict.kind = Verdict::Kind::no_effect;
      definition.reason = is_general ? "no answer changes under the new options"
                                     : "each node that reads the file gets the same answer as before";
    }
  }

  /// A key that fails on both sides, and is this one or may look it up before it fails.
  std::map<std::string, std::string>::const_iterator failure_through(const std::string& key) const {
    if (failing_.contains(key)) return failing_.find(key);
    return std::ranges::find_if(failing_, [&](const auto& failure) {
      return std::ranges::any_of(after_.sources(), [&](const DataSource& source) {
        const Value* written = source.data.is_hash() ? source.data.as_hash().find(failure.first) : nullptr;
        bool calls = written != nullptr && written->has_mark(Value::encrypted);
        if (written != nullptr) {
          for_each_interpolation(*written,
                                 [&](const Template::Part& part, const Value&) { calls = calls || part.is_lookup(); });
        }
        return calls;
      });
    });
  }

  bool is_sensitive(const std::string& key) const {
    try {
      return std::ranges::any_of(std::array{before_.view(), after_.view()}, [&](const NodeView* view) {
        return view != nullptr && view->resolver().is_sensitive(key);
      });
    } catch (const Error&) {
      return true;  // options that cannot be read may have meant to hide it
    }
  }

  std::optional<std::string> inexact(const std::string& key) {
    const std::size_t separator = key.find("::");
    const std::string module = separator == std::string::npos ? "" : key.substr(0, separator);
    const auto [entry, is_new] = gaps_.try_emplace(module);
    for (const NodeSide* side : {&after_, &before_}) {
      if (!is_new || entry->second || side->view() == nullptr) continue;
      try {
        entry->second = why_inexact(side->fleet(), side->view()->resolver().levels(module), side->is_stand_in());
        if (!entry->second && side->view()->resolver().may_hide(key)) {
          entry->second =
              fmt::format("the module '{}' is not installed, and its lookup_options may merge the key", module);
        }
      } catch (const Error& error) {
        entry->second = side->fleet().state().describe(error);
      }
    }
    return entry->second;
  }

  const Comparison& comparison_;
  const NodePair& node_;
  NodeSide after_;
  bool is_same_node_;
  bool is_out_of_reach_;
  NodeSide before_;
  NodeDiff result_;
  /// Whether real Puppet runs a function for one of the sources.
  bool has_listing_ = false;
  /// By the file's name: its source on the old side and on the new, where there is one.
  std::map<std::string, std::pair<const DataSource*, const DataSource*>> sources_;
  /// The files and keys of the definitions that went into a change.
  std::set<std::pair<std::string, std::string>> causes_;
  /// For each key, the changed keys that look it up.
  std::map<std::string, std::set<std::string>> interpolated_by_;
  /// The keys that fail alike on both sides, with the error.
  std::map<std::string, std::string> failing_;
  /// The keys of a function that runs on one side and fails on the other.
  std::set<std::string> one_sided_keys_;
  /// By module.
  std::map<std::string, std::optional<std::string>> gaps_;
};

}  // namespace

NodeDiff diff_node(const Comparison& comparison, const NodePair& node) {
  try {
    return NodeComparison(comparison, node).run();
  } catch (const FactsError& error) {
    return {.failures = {{node.name, comparison.after.state().describe(error)}}};
  } catch (const LimitError& error) {
    return {.failures = {{node.name, comparison.after.state().describe(error)}}};
  }
}

std::optional<std::string> why_inexact(const Fleet& side, const std::vector<Level>& levels, bool is_stand_in) {
  for (const Level& level : levels) {
    if (level.unseen)
      return fmt::format("the level '{}' cannot be seen ({})", level.name, side.state().describe(*level.unseen));
  }
  for (const Level& level : levels) {
    const auto varies = [](const std::string& pattern) { return Value(pattern).contains_interpolation(); };
    if (is_stand_in && (varies(level.datadir_pattern) || std::ranges::any_of(level.patterns, varies))) {
      return "only stand-ins read the file, and a real node may combine it with other levels";
    }
    if (!level.unknown_variables.empty()) {
      return fmt::format("the level '{}' needs ${}, which only the server may have", level.name,
                         level.unknown_variables.front());
    }
  }
  return std::nullopt;
}

}  // namespace hierax::fleet
