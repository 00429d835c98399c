#include "manifests/evaluator/findings.h"

#include <algorithm>
#include <utility>

#include "manifests/values/unknown.h"

namespace hierax::manifests {
namespace {

std::size_t hash_of(const syntax::Node* node, std::string_view text) {
  return std::hash<const syntax::Node*>()(node) * 31 + std::hash<std::string_view>()(text);
}

}  // namespace

template <class Item, class IsSame>
void Findings::add_once(Kind kind, std::size_t hash, std::vector<Item>& items, Item item, const IsSame& is_same) {
  const bool is_must = std::exchange(item.certainty, Certainty::may) == Certainty::must;
  const auto [first, last] = by_hash_.equal_range(hash);
  auto found = std::find_if(first, last, [&](const auto& entry) {
    return records_[entry.second].kind == kind && is_same(items[records_[entry.second].index], item);
  });
  if (found == last) {
    items.push_back(std::move(item));
    found = by_hash_.emplace(hash, new_event());
    records_.back() = {kind, items.size() - 1, result_.lookups.size()};
  }
  if (is_must) musts.push_back(found->second);
}

void Findings::add(const syntax::Node& node, LookupMade lookup) {
  const std::size_t hash = hash_of(&node, lookup.key.parts.front());
  add_once(Kind::lookup, hash, result_.lookups, std::move(lookup), [](const LookupMade& left, const LookupMade& right) {
    return left.key == right.key && left.position == right.position && left.has_default == right.has_default &&
           left.reply.outcome == right.reply.outcome && same_knowledge(left.merge, right.merge) &&
           same_knowledge(left.reply.value, right.reply.value);
  });
}

void Findings::add(const syntax::Node& node, ParameterGiven parameter) {
  const std::size_t hash = hash_of(&node, parameter.key);
  add_once(
      Kind::parameter, hash, result_.parameters_given, std::move(parameter),
      [](const auto& left, const auto& right) { return left.key == right.key && left.position == right.position; });
}

void Findings::add(const syntax::Node& node, Failure failure) {
  const std::size_t hash = hash_of(&node, failure.subject);
  add_once(Kind::failure, hash, result_.failures, std::move(failure), [](const Failure& left, const Failure& right) {
    return left.kind == right.kind && left.subject == right.subject && left.position == right.position;
  });
}

void Findings::add(ClassDeclared declared) {
  const std::size_t hash = hash_of(nullptr, declared.name);
  add_once(Kind::declared, hash, result_.classes, std::move(declared),
           [](const auto& left, const auto& right) { return left.name == right.name; });
}

Event Findings::new_event() {
  records_.emplace_back();
  return static_cast<Event>(records_.size() - 1);
}

void Findings::add(Unknown unknown) {
  const std::string subject = unknown.subject.empty() ? unknown.position.to_string() : unknown.subject;
  if (unknown_subjects_.emplace(unknown.kind, subject).second) result_.unknowns.push_back(std::move(unknown));
}

std::string_view Findings::class_of(Event event) const {
  return records_[event].kind == Kind::declared ? result_.classes[records_[event].index].name : std::string_view();
}

Evaluation Findings::finish() && {
  for (const Event event : musts) {
    if (event == dead_end) break;
    const Record& record = records_[event];
    switch (record.kind) {
      case Kind::lookup: result_.lookups[record.index].certainty = Certainty::must; break;
      case Kind::parameter: result_.parameters_given[record.index].certainty = Certainty::must; break;
      case Kind::declared: result_.classes[record.index].certainty = Certainty::must; break;
      case Kind::failure:
        result_.failures[record.index].certainty = Certainty::must;
        if (result_.first_failure) break;
        result_.first_failure = record.index;
        result_.lookups_before_failure = record.lookups_before;
        break;
      case Kind::other: break;
    }
  }
  result_.unseen_reads.assign(unseen_reads_.begin(), unseen_reads_.end());
  return std::move(result_);
}

Events shared_events(Events first, Events second) {
  std::ranges::sort(second);
  std::erase_if(first, [&](Event event) { return !std::ranges::binary_search(second, event); });
  return first;
}

}  // namespace hierax::manifests
