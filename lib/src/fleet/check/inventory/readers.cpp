#include "fleet/check/inventory/readers.h"

#include <algorithm>

#include "lookup/key.h"
#include "support/text.h"

namespace hierax::fleet::lint {
namespace {

bool is_wholly_computed(const manifests::KeyPattern& key) {
  return std::ranges::all_of(key.parts,
                             [](const std::string& part) { return part.find_first_not_of(':') == std::string::npos; });
}

bool call_merges(const manifests::LookupCall* call) {
  return !call->merge.is_undef() && call->merge != Value("first");
}

bool computes_merge(const manifests::LookupCall* call) {
  return call->merge.has_mark(Value::unknown);
}

bool may_be_in_broken_file(const manifests::Index& index, std::string_view key) {
  return std::ranges::any_of(index.unknown_names, [&](const auto& names) { return names.matches(key); });
}

}  // namespace

Readers::Readers(const manifests::Code& code) : code_(code) {
  for (const auto& [name, signature] : code.index().classes) {
    for (const manifests::Parameter& declared : signature.parameters) {
      parameters_.emplace(fmt::format("{}::{}", name, declared.name), &declared);
    }
  }
  for (const manifests::LookupCall& call : code.index().lookups) {
    if (call.key.is_literal()) {
      literal_calls_[lookup::root_of(call.key.parts.front()).value_or("")].push_back(&call);
    } else {
      (is_wholly_computed(call.key) ? computed_calls_ : pattern_calls_).push_back(&call);
    }
  }
}

std::span<const manifests::LookupCall* const> Readers::calls_of(std::string_view key) const {
  const auto calls = literal_calls_.find(key);
  if (calls == literal_calls_.end()) return {};
  return calls->second;
}

const manifests::Parameter* Readers::parameter(const std::string& key) const {
  const auto found = parameters_.find(key);
  return found != parameters_.end() ? found->second : nullptr;
}

const Speller& Readers::class_speller() const {
  std::call_once(has_class_speller_, [this] {
    for (const auto& [name, signature] : index().classes) class_speller_.add(name);
  });
  return class_speller_;
}

bool Readers::names(const std::string& key) const {
  return parameter(key) != nullptr || literal_calls_.contains(key) || index().is_mentioned(key) ||
         may_be_in_broken_file(index(), key) ||
         std::ranges::any_of(pattern_calls_, [&](const auto* call) { return call->key.reads(key); });
}

bool Readers::may_merge_unseen(std::string_view key) const {
  const auto merges_key = [&](const manifests::LookupCall* call) { return call_merges(call) && call->key.reads(key); };
  return std::ranges::any_of(calls_of(key), computes_merge) || std::ranges::any_of(pattern_calls_, merges_key) ||
         std::ranges::any_of(computed_calls_, merges_key) || index().is_mentioned(key) ||
         may_be_in_broken_file(index(), key);
}

const Readers& AllReaders::of(const manifests::Code& code) {
  const std::scoped_lock lock(mutex_);
  return readers_.try_emplace(&code, code).first->second;
}

}  // namespace hierax::fleet::lint
