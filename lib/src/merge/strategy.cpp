#include "merge/strategy.h"

#include <algorithm>
#include <array>

#include "hierax/error.h"
#include "ruby/inspect.h"
#include "support/text.h"

namespace hierax {
namespace merge {
namespace {

using Kind = Strategy::Kind;

// In the order of Merge::Strategy.
constexpr std::array<std::string_view, 6> strategy_names{"first",       "unique", "hash", "deep", "unconstrained_deep",
                                                         "reverse_deep"};

Kind kind_named(const Value& name) {
  if (name.is_default_keyword() || name == Value("default")) return Kind::first;
  if (name.is_string()) {
    const auto* found = std::ranges::find(strategy_names, name.as_string());
    if (found != strategy_names.end()) return static_cast<Kind>(found - strategy_names.begin());
  }
  throw MergeError(fmt::format("unknown merge strategy '{}'; use first, unique, hash or deep", ruby::to_s(name)), {},
                   {Explained::never});
}

void check_option(Kind kind, const Value& key, const Value& value) {
  const std::string name = ruby::to_s(key);
  if (key.is_string() && !name.empty() && (kind == Kind::unconstrained_deep || kind == Kind::reverse_deep)) return;
  const bool is_flag = name == "merge_debug" || name == "merge_hash_arrays" || name == "sort_merged_arrays";
  if (kind != Kind::deep || !(is_flag || name == "knockout_prefix")) {
    throw MergeError(
        fmt::format("the merge strategy '{}' has no option '{}'", strategy_names[static_cast<std::size_t>(kind)], name),
        {.line = key.line(), .column = key.column()});
  }
  if (!value.is_undef() && !(is_flag ? value.is_boolean() : value.is_string())) {
    throw MergeError(fmt::format("the merge option '{}' must be a {}, not {}", name, is_flag ? "Boolean" : "String",
                                 value.type_name()),
                     {.line = key.line(), .column = key.column()});
  }
}

}  // namespace

Strategy::Strategy(const Value& description, const Limits& limits) {
  if (!description.is_truthy()) return;
  if (!description.is_hash()) {
    kind_ = kind_named(description);
  } else {
    const Value* name = description.as_hash().find("strategy");
    if (name == nullptr || name->is_undef()) {
      throw MergeError("a merge given as a hash must name its 'strategy'", {}, {Explained::never});
    }
    kind_ = kind_named(*name);
    Hash options;
    for (const auto& [key, value] : description.as_hash()) {
      if (&value == name) continue;
      check_option(kind_, key, value);
      options.set(key, value);
    }
    if (!options.empty()) {
      deep_ = DeepMerge(options, limits);
      options_ = std::move(options);
    }
  }
  // Without options Puppet hands out the plain deep strategy, and explanations show that name.
  if (kind_ == Kind::unconstrained_deep && options_.is_undef()) kind_ = Kind::deep;
}

std::string_view Strategy::name() const {
  return strategy_names[static_cast<std::size_t>(kind_)];
}

}  // namespace merge

Merge Merge::parse(const Value& description) {
  try {
    const merge::Strategy checked(description, {});
    Merge result{checked.kind()};
    if (!checked.options().is_hash()) return result;
    for (const auto& [key, value] : checked.options().as_hash()) {
      if (key.as_string() == "knockout_prefix" && value.is_string()) {
        result.knockout_prefix = value.as_string();
      } else if (key.as_string() == "sort_merged_arrays") {
        result.sort_merged_arrays = value.is_truthy();
      } else if (key.as_string() == "merge_hash_arrays") {
        result.merge_hash_arrays = value.is_truthy();
      } else {
        result.further_options.set(key, value);
      }
    }
    return result;
  } catch (const MergeError& error) {
    throw ArgumentError(error.message());
  }
}

Value Merge::to_value() const {
  const std::string_view name = merge::Strategy(strategy).name();
  const bool is_deep = strategy >= Strategy::deep;
  if (!is_deep && !knockout_prefix && !sort_merged_arrays && !merge_hash_arrays && further_options.empty()) return name;
  // The order and the false flags are those of `puppet lookup --merge deep`, which an explanation prints.
  Hash description{
      {"strategy", name}, {"sort_merged_arrays", sort_merged_arrays}, {"merge_hash_arrays", merge_hash_arrays}};
  if (knockout_prefix) description.set("knockout_prefix", *knockout_prefix);
  for (const auto& [key, value] : further_options) description.set(key, value);
  return description;
}

}  // namespace hierax
