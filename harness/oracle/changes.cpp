#include "oracle/changes.h"

#include <algorithm>
#include <set>

#include "golden/json.h"

namespace hierax::harness {
namespace {

class ChangeFinder {
 public:
  ChangeFinder(const Item& item, const std::string& key, bool same_key) : item_(item), key_(key), same_key_(same_key) {}

  Changes run(const Recording& recorded, const Answer& after) {
    const Answer& before = recorded.answer;
    is_format_1_ = recorded.format == 1;
    compare(before, after, Notice::about(Notice::Kind::changed, *item_.scenario, *item_.query));
    if (before.outcome != after.outcome) return std::move(changes_);
    for (const auto& [name, pair] : pair_keys(before, after)) {
      compare(pair.first, pair.second, Notice::about_key(Notice::Kind::changed, *item_.scenario, *item_.query, name));
    }
    return std::move(changes_);
  }

 private:
  void compare(const Answer& before, const Answer& after, Notice notice) {
    // In format 1, an error that lost its message to a secret has a broad kind that is no longer given.
    const bool has_old_kind = before.concealed && is_format_1_;
    const bool same_kinds = (has_old_kind || before.error_kind == after.error_kind) &&
                            (!before.warnings || !after.warnings || warning_kinds(before) == warning_kinds(after));
    if (same_kinds && same_result(before, after, key_)) return;
    if (same_kinds && (!same_key_ || lacks_digest(before)) &&
        same_result(without_digests(before), without_digests(conceal_secrets(after, key_)), key_)) {
      if (!lacks_digest(before)) ++changes_.incomparable_secrets;
      return;
    }
    std::tie(notice.before, notice.after) = conceal_side_by_side(before, after, key_);
    changes_.notices.push_back(std::move(notice));
  }

  const Item& item_;
  const std::string& key_;
  bool same_key_;
  bool is_format_1_ = false;
  Changes changes_;
};

// Leaves out of `wanted` what format 1 did not record.
void reduce_to_format_1(Answer& wanted, const Answer& recorded) {
  wanted.warnings.reset();
  if (recorded.concealed) wanted.error_kind = recorded.error_kind;
  if (wanted.outcome == Outcome::miss) wanted.concealed = false;
  for (std::size_t index = 0; index < std::min(wanted.keys.size(), recorded.keys.size()); ++index) {
    reduce_to_format_1(wanted.keys[index].answer, recorded.keys[index].answer);
  }
}

}  // namespace

Changes find_changes(const Item& item, const Recording& recorded, const Answer& answer, const std::string& key,
                     bool same_key) {
  return ChangeFinder(item, key, same_key).run(recorded, answer);
}

std::vector<std::string> edited_fields(const Recording& recorded, Recording wanted) {
  if (recorded.format == 1) {
    // find_changes has compared the digests of the secrets, which have another key in format 1.
    reduce_to_format_1(wanted.answer, recorded.answer);
    return edited_fields({.answer = without_digests(recorded.answer)}, {.answer = without_digests(wanted.answer)});
  }
  const Hash before = recorded.to_json();
  const Hash after = wanted.to_json();
  std::set<std::string> names;
  for (const auto& [one, other] : {std::pair{&before, &after}, std::pair{&after, &before}}) {
    for (const auto& [name, value] : *one) {
      const Value* counterpart = other->find(name.as_string());
      if (counterpart == nullptr || to_json(*counterpart) != to_json(value)) names.insert(name.as_string());
    }
  }
  return {names.begin(), names.end()};
}

}  // namespace hierax::harness
