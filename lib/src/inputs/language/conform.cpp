#include "inputs/language/conform.h"

#include <algorithm>
#include <cmath>
#include <compare>

#include "inputs/language/values.h"
#include "support/stack.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::inputs {
namespace {

using TypeKind = InputType::Kind;

/// Orders two values of one type, both in normal form.
std::strong_ordering set_order(const Value& left, const Value& right) {
  check_stack_room();
  if (left.kind() != right.kind()) return left.kind() <=> right.kind();
  if (left.is_boolean()) return static_cast<int>(left.as_boolean()) <=> static_cast<int>(right.as_boolean());
  if (left.is_integer()) return left.as_integer() <=> right.as_integer();
  if (left.is_string()) return left.as_string() <=> right.as_string();
  if (left.is_rich()) return left.as_rich().to_string() <=> right.as_rich().to_string();
  if (left.is_array()) {
    const Array& ours = left.as_array();
    const Array& theirs = right.as_array();
    return std::lexicographical_compare_three_way(ours.begin(), ours.end(), theirs.begin(), theirs.end(), set_order);
  }
  if (!left.is_hash()) return std::strong_ordering::equal;
  const Hash& ours = left.as_hash();
  const Hash& theirs = right.as_hash();
  return std::lexicographical_compare_three_way(
      ours.begin(), ours.end(), theirs.begin(), theirs.end(), [](const Hash::Entry& one, const Hash::Entry& other) {
        const auto by_key = set_order(one.key, other.key);
        return std::is_neq(by_key) ? by_key : set_order(one.value, other.value);
      });
}

void normalise_set(Array& elements) {
  std::ranges::sort(elements, [](const Value& one, const Value& other) { return std::is_lt(set_order(one, other)); });
  const auto same = [](const Value& one, const Value& other) { return std::is_eq(set_order(one, other)); };
  elements.erase(std::unique(elements.begin(), elements.end(), same), elements.end());
}

std::string expected_text(const InputType& type) {
  switch (type.kind) {
    case TypeKind::object: return "an object";
    case TypeKind::tuple: return "a tuple";
    case TypeKind::list: return "a list";
    case TypeKind::set: return "a set, written as a list";
    case TypeKind::map: return "a map";
    case TypeKind::any: return "plain data";
    default: return fmt::format("a {}", type.to_string());
  }
}

/// The kind of type that fits a value where any will do.
TypeKind natural_kind(const Value& value) {
  if (value.is_string()) return TypeKind::string;
  if (value.is_number()) return TypeKind::number;
  if (value.is_boolean()) return TypeKind::boolean;
  if (value.is_array()) return TypeKind::list;
  return value.is_hash() ? TypeKind::map : TypeKind::resource;
}

class Conformer {
 public:
  Conformer(const Expectation& expectation, bool sensitive, std::vector<Mismatch>& mismatches)
      : expectation_(expectation), sensitive_(sensitive), mismatches_(mismatches) {}

  bool failed() const { return failed_; }

  Value check(const Value& marked, const InputType& type, bool nullable) {
    check_stack_room();
    const Value& value = unmarked(marked);
    if (value.is_undef()) {
      if (nullable) return {};
      return refuse(Rule::null_value, path_.empty() ? "must not be null, as it is not nullable" : "must not be null");
    }
    if (const auto* quoted = rich_cast<QuotedScalar>(value)) {
      return type.kind == TypeKind::string ? Value(quoted->to_string()) : check(quoted->scalar, type, nullable);
    }
    if (rich_cast<WholeModule>(value) != nullptr) {
      return refuse(Rule::whole_module, "is a whole module; name one of its outputs, as in module.NAME.OUTPUT");
    }
    switch (type.kind == TypeKind::any ? natural_kind(value) : type.kind) {
      case TypeKind::string: return value.is_string() ? text(value) : wrong(value, type);
      case TypeKind::number: return value.is_number() ? number(value) : wrong(value, type);
      case TypeKind::boolean: return value.is_boolean() ? value : wrong(value, type);
      case TypeKind::map: return value.is_hash() ? map(value.as_hash(), type) : wrong(value, type);
      case TypeKind::object: return value.is_hash() ? object(value.as_hash(), type) : wrong(value, type);
      case TypeKind::resource: return handle(value, type);
      default: return value.is_array() ? sequence(value.as_array(), type) : wrong(value, type);
    }
  }

 private:
  struct Step {
    Value key;
    /// Whether the type declares this key. A message may then show it, even for a sensitive value.
    bool declared;
  };

  Value refuse(Rule rule, std::string_view complaint) {
    failed_ = true;
    if (mismatches_.size() > Refusals::most_kept) return {};
    Mismatch mismatch{rule, {}, expectation_.subject};
    for (const Step& step : path_) {
      mismatch.trail.push_back(step.key);
      mismatch.message += step_text(step);
    }
    mismatch.message += fmt::format(" {}", complaint);
    mismatches_.push_back(std::move(mismatch));
    return {};
  }

  std::string step_text(const Step& step) const {
    if (step.declared)
      return step.key.is_string() ? '.' + step.key.as_string() : fmt::format("[{}]", step.key.as_integer());
    return sensitive_ || !step.key.is_string() ? "[...]" : fmt::format("[{}]", quote(step.key.as_string()));
  }

  Value refuse_at(Step step, Rule rule, std::string_view complaint) {
    path_.push_back(std::move(step));
    refuse(rule, complaint);
    path_.pop_back();
    return {};
  }

  Value check_at(Step step, const Value& value, const InputType& type, bool nullable) {
    path_.push_back(std::move(step));
    Value result = check(value, type, nullable || type.kind == TypeKind::any);
    path_.pop_back();
    return result;
  }

  Value wrong(const Value& value, const InputType& type) {
    const bool needs_quotes =
        type.kind == TypeKind::string && (value.is_number() || value.is_boolean() || value.is_symbol());
    return refuse(Rule::wrong_type, fmt::format("has the wrong type: expected {}, found {}{}", expected_text(type),
                                                describe(value), needs_quotes ? "; text must be in quotes" : ""));
  }

  Value text(const Value& value) {
    if (!is_valid_utf8(value.as_string())) return refuse(Rule::wrong_type, "is not valid UTF-8 text");
    return value.is_binary_string() ? Value(value.as_string()) : value;
  }

  Value number(const Value& value) {
    if (value.is_integer()) return value;
    constexpr double integer_range = 0x1p63;
    if (value.is_float() && !std::isfinite(value.as_float())) return refuse(Rule::bad_number, "is a non-finite number");
    if (value.is_big_integer() || std::abs(value.as_float()) >= integer_range) {
      return refuse(Rule::bad_number, "is out of range; numbers must fit in 64 bits");
    }
    return refuse(Rule::bad_number, "is a fractional number; numbers must be whole, without a point or an exponent");
  }

  Value handle(const Value& value, const InputType& type) {
    if (expectation_.external) {
      return refuse(Rule::forged_handle, fmt::format("is {}, and data cannot forge a handle", expected_text(type)));
    }
    const ResourceHandle* found = ResourceHandle::from(value);
    const bool fits = found != nullptr && (type.kind == TypeKind::any || found->kind() == type.resource_kind);
    return fits ? value : wrong(value, type);
  }

  static const InputType& element_type(const InputType& type, std::size_t index) {
    return type.kind == TypeKind::any ? type : type.parts[type.kind == TypeKind::tuple ? index : 0];
  }

  Value sequence(const Array& elements, const InputType& type) {
    if (type.kind == TypeKind::tuple && elements.size() != type.parts.size()) {
      return refuse(Rule::wrong_type, fmt::format("has the wrong length: expected a tuple of {}, found {}",
                                                  type.parts.size(), elements.size()));
    }
    Array result;
    result.reserve(elements.size());
    for (const Value& element : elements) {
      result.push_back(check_at({result.size(), true}, element, element_type(type, result.size()), false));
    }
    if (type.kind == TypeKind::set) normalise_set(result);
    return result;
  }

  bool accept_key(const Value& key) {
    if (!key.is_string() || !is_valid_utf8(key.as_string())) {
      refuse_at({key, false}, Rule::non_string_key, "has a key that is not a string; put the key in quotes");
      return false;
    }
    if (key.as_string() != handle_key) return true;
    refuse_at({key, true}, Rule::forged_handle,
              "uses the key that marks a handle in bundles; data cannot forge a handle");
    return false;
  }

  Value map(const Hash& entries, const InputType& type) {
    std::vector<const Hash::Entry*> sorted;
    for (const Hash::Entry& entry : entries) {
      if (accept_key(entry.key)) sorted.push_back(&entry);
    }
    std::ranges::sort(sorted, {},
                      [](const Hash::Entry* entry) -> const std::string& { return entry->key.as_string(); });
    Hash result;
    for (const Hash::Entry* entry : sorted) {
      result.set(text(entry->key), check_at({entry->key, false}, entry->value, element_type(type, 0), false));
    }
    return result;
  }

  Value object(const Hash& entries, const InputType& type) {
    for (const Hash::Entry& entry : entries) {
      if (accept_key(entry.key) && !type.find_member(entry.key.as_string())) refuse_unknown_member(entry.key, type);
    }
    Hash result;
    for (std::size_t index = 0; index < type.members.size(); ++index) {
      const auto& [name, optional] = type.members[index];
      const Value* given = entries.find(name);
      if (given == nullptr && !optional)
        refuse(Rule::wrong_type, fmt::format("is missing the required member {}", quote(name)));
      result.set(name, given != nullptr ? check_at({name, true}, *given, type.parts[index], optional) : Value());
    }
    return result;
  }

  void refuse_unknown_member(const Value& key, const InputType& type) {
    std::vector<std::string> names;
    if (!sensitive_ && mismatches_.size() <= Refusals::most_kept) {
      for (const InputType::Member& member : type.members) names.push_back(member.name);
    }
    refuse_at(
        {key, false}, Rule::wrong_type,
        fmt::format("is an unknown member: the object's type does not have it{}", suggestion(key.as_string(), names)));
  }

  const Expectation& expectation_;
  bool sensitive_;
  std::vector<Mismatch>& mismatches_;
  std::vector<Step> path_;
  bool failed_ = false;
};

}  // namespace

std::optional<Value> conform(const Value& value, const InputType& type, const Expectation& expectation,
                             std::vector<Mismatch>& mismatches) {
  const bool sensitive = expectation.sensitive || value.contains_sensitive();
  Conformer conformer(expectation, sensitive, mismatches);
  Value result = conformer.check(value, type, expectation.nullable);
  if (conformer.failed()) return std::nullopt;
  return marked_if(sensitive, std::move(result));
}

}  // namespace hierax::inputs
