#include "fleet/check/inventory/definition_use.h"

#include <algorithm>
#include <unordered_set>

#include "ruby/inspect.h"
#include "support/stack.h"
#include "value/template.h"

namespace hierax::fleet::lint {
namespace {

/// Merging such a value with itself drops the repeats. Interpolation may make two elements or keys the same.
bool may_have_repeats(const Value& value) {
  check_stack_room();
  if (value.is_hash()) {
    return std::ranges::any_of(value.as_hash(), [](const Hash::Entry& entry) {
      return entry.key.contains_interpolation() || may_have_repeats(entry.value);
    });
  }
  if (!value.is_array())
    return value.contains_interpolation() && value.as_template().parts().front().function == "alias";
  const Array& elements = value.as_array();
  return value.contains_interpolation() ||
         std::unordered_set<Value>(elements.begin(), elements.end()).size() < elements.size();
}

/// Whether merging `upper` over `lower` gives `lower`, under `hash`, `deep` and `unique` alike.
bool adds_nothing(const Value& upper, const Value& lower) {
  if (upper.is_hash() && lower.is_hash()) {
    return !may_have_repeats(upper) && std::ranges::all_of(upper.as_hash(), [&](const Hash::Entry& entry) {
      const Value* same = lower.as_hash().find(entry.key);
      return same != nullptr && identical(entry.value, *same);
    });
  }
  if (may_have_repeats(lower)) return false;
  if (!upper.is_array() || !lower.is_array()) return identical(upper, lower);
  const Array& start = upper.as_array();
  return start.size() <= lower.as_array().size() &&
         std::equal(start.begin(), start.end(), lower.as_array().begin(), identical);
}

std::vector<Use> all_needed(std::size_t count) {
  return std::vector<Use>(count, {.is_given = true, .is_needed = true});
}

class DefinitionJudge {
 public:
  DefinitionJudge(const NodeContext& context, const std::string& key)
      : context_(context), key_(key), occurrences_(context.occurrences(key)), uses_(occurrences_.size()) {}

  /// The first definition wins. It can go if the next says the same, and so on.
  std::vector<Use> under_first() && {
    std::size_t index = 0;
    for (; is_repeated(index); ++index) repeats_next(index);
    uses_[index] = {.is_given = true, .is_needed = true};
    while (++index < uses_.size()) uses_[index].other_source = occurrences_.front().source;
    return std::move(uses_);
  }

  /// Every definition counts. One can go if `is_spare` says so of it and the next.
  template <class IsSpare>
  std::vector<Use> under_merge(const IsSpare& is_spare) && {
    for (std::size_t index = 0; index < uses_.size(); ++index) {
      uses_[index] = {.is_given = true, .is_needed = true};
      if (can_compare_with_next(index) && is_spare(value_at(index), value_at(index + 1))) repeats_next(index);
    }
    return std::move(uses_);
  }

 private:
  const Value& value_at(std::size_t index) const { return occurrences_[index].entry->value; }
  const DataSource& source_at(std::size_t index) const { return context_.sources()[occurrences_[index].source]; }

  bool can_compare_with_next(std::size_t index) const {
    // A module's default hierarchy has merges of its own.
    if (index + 1 == uses_.size() || source_at(index + 1).layer == DataSource::Layer::module_defaults) return false;
    // One of the module's own levels may drop out between the two.
    if (!source_at(index + 1).module.empty() && context_.view.resolver().may_hide(key_)) return false;
    if (value_at(index).marks() != 0 || value_at(index + 1).marks() != 0) return false;
    const bool only_one_decrypts = source_at(index).function != source_at(index + 1).function &&
                                   ruby::inspect(value_at(index)).find("ENC[") != std::string::npos;
    return !only_one_decrypts &&
           !context_.may_hide_data_between(occurrences_[index].source, occurrences_[index + 1].source);
  }

  bool is_repeated(std::size_t index) const {
    return can_compare_with_next(index) && identical(value_at(index), value_at(index + 1));
  }

  void repeats_next(std::size_t index) {
    uses_[index] = {.is_given = true, .other_source = occurrences_[index + 1].source};
  }

  const NodeContext& context_;
  const std::string& key_;
  const std::vector<Occurrence>& occurrences_;
  std::vector<Use> uses_;
};

}  // namespace

bool is_plain(const Merge& merge) {
  return merge.strategy <= Merge::Strategy::deep && !merge.knockout_prefix && !merge.sort_merged_arrays &&
         !merge.merge_hash_arrays;
}

std::vector<Use> judge_definitions(const NodeContext& context, const std::string& key, const KeyReading& reading) {
  const std::size_t count = context.occurrences(key).size();
  if (count <= 1 || !reading.can_be_judged || context.node.is_stand_in) return all_needed(count);
  const Merges merges = context.view.merges_of(key);
  const std::optional<Merge>& merge = merges.front();
  if (merge && !is_plain(*merge)) return all_needed(count);
  // What we cannot see may hold lookup_options for the key, or code that merges it in any way.
  const bool is_merge_unknown =
      context.may_hide_data() || context.view.resolver().may_hide(key) || reading.is_read_otherwise ||
      merges.size() > 1 ||
      (context.readers != nullptr && !context.fleet.merge_for(key) && context.readers->may_merge_unseen(key));
  DefinitionJudge judge(context, key);
  if (is_merge_unknown) {
    return std::move(judge).under_merge([](const Value& upper, const Value& lower) {
      return upper.depth() == 0 && identical(upper, lower) && !may_have_repeats(upper);
    });
  }
  if (!reading.is_merged) return std::move(judge).under_first();
  // An interpolation does not use the merge of a call or of the settings, so it may take the first definition alone.
  return std::move(judge).under_merge([&](const Value& upper, const Value& lower) {
    return adds_nothing(upper, lower) && (!reading.is_interpolated || identical(upper, lower));
  });
}

}  // namespace hierax::fleet::lint
