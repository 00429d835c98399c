#include "merge/deep_accumulator.h"

#include <algorithm>
#include <deque>

#include "support/stack.h"

namespace hierax::merge {

using Sharing = DeepMerge::Sharing;

struct DeepAccumulator::Member {
  Value key;
  DeepAccumulator value;
  // The last step whose hash had this key, and its place there. Later steps' keys come first in the result.
  std::uint64_t step = 0;
  std::size_t position = 0;
  bool unsettled = false;
};

struct DeepAccumulator::OpenHash {
  std::deque<Member> members;
  Hash index_by_key;
  // At each step, the gem merges with itself every member that the lower hash lacks. Doing so again changes most
  // members no further, so only the others are listed here.
  std::vector<Member*> unsettled;
  std::uint64_t steps = 0;

  Member& add(const Hash::Entry& entry) {
    index_by_key.set(entry.key, static_cast<std::int64_t>(members.size()));
    return members.emplace_back(Member{entry.key, DeepAccumulator(entry.value)});
  }
  void touch(Member& member, std::size_t position) {
    member.step = steps;
    member.position = position;
    if (!std::exchange(member.unsettled, true)) unsettled.push_back(&member);
  }
};

DeepAccumulator::DeepAccumulator(Value highest) : closed_(std::move(highest)) {}
DeepAccumulator::DeepAccumulator(DeepAccumulator&&) noexcept = default;
DeepAccumulator::~DeepAccumulator() = default;

void DeepAccumulator::merge_over(const Value& lower, const DeepMerge& deep) {
  check_stack_room();
  if (lower.is_hash() && closed_.is_hash()) {
    merge_over_hash(lower.as_hash(), deep);
  } else if (lower.is_array() && closed_.is_array() &&
             (!united_arrays_.empty() || deep.merges_as_union(closed_.as_array()))) {
    if (united_arrays_.empty()) united_arrays_.push_back(closed_);
    united_arrays_.push_back(lower);
    // Knockouts in this array act on the next lower one, so the union so far must be built first.
    if (!lower.as_array().empty() && !deep.merges_as_union(lower.as_array())) result(deep);
  } else {
    closed_ = deep.merge(result(deep), lower);
  }
}

void DeepAccumulator::merge_over_hash(const Hash& lower, const DeepMerge& deep) {
  std::size_t position = 0;
  if (!hash_) {
    hash_ = std::make_unique<OpenHash>();
    for (const Hash::Entry& entry : closed_.as_hash()) hash_->touch(hash_->add(entry), position++);
  }
  ++hash_->steps;
  for (const Hash::Entry& entry : lower) {
    const Value* index = hash_->index_by_key.find(entry.key);
    if (index == nullptr) {
      hash_->touch(hash_->add(entry), position++);
      continue;
    }
    Member& member = hash_->members[static_cast<std::size_t>(index->as_integer())];
    if (entry.key.marks() != 0) member.key = member.key.marked(entry.key.marks());
    if (entry.value.is_truthy()) {
      member.value.merge_over(entry.value, deep);
    } else {
      member.value.merge_with_itself(Sharing::children, deep);
    }
    hash_->touch(member, position++);
  }
  revisit_unsettled(Sharing::children, hash_->steps, deep);
}

void DeepAccumulator::revisit_unsettled(Sharing sharing, std::uint64_t except_step, const DeepMerge& deep) {
  std::erase_if(hash_->unsettled, [&](Member* member) {
    if (member->step != except_step) member->unsettled = member->value.merge_with_itself(sharing, deep);
    return !member->unsettled;
  });
}

bool DeepAccumulator::merge_with_itself(Sharing sharing, const DeepMerge& deep) {
  check_stack_room();
  if (!united_arrays_.empty()) return false;
  if (hash_) {
    revisit_unsettled(Sharing::whole, hash_->steps + 1, deep);
    return !hash_->unsettled.empty();
  }
  const Value before = std::exchange(closed_, deep.merge_with_itself(closed_, sharing));
  return !identical(before, closed_);
}

const Value& DeepAccumulator::result(const DeepMerge& deep) {
  check_stack_room();
  if (hash_) {
    std::vector<Member*> ordered;
    for (Member& member : hash_->members) ordered.push_back(&member);
    std::ranges::sort(ordered, [](const Member* left, const Member* right) {
      return left->step != right->step ? left->step > right->step : left->position < right->position;
    });
    Hash entries;
    entries.reserve(ordered.size());
    for (Member* member : ordered) entries.set(member->key, member->value.result(deep));
    closed_ = std::move(entries);
    hash_.reset();
  } else if (!united_arrays_.empty()) {
    Array elements;
    for (auto array = united_arrays_.rbegin(); array != united_arrays_.rend(); ++array) {
      elements.insert(elements.end(), array->as_array().begin(), array->as_array().end());
    }
    closed_ = deep.finish_union(std::move(elements));
    united_arrays_.clear();
  }
  return closed_;
}

}  // namespace hierax::merge
