#include "lookup/invocation.h"

#include <algorithm>

#include "support/text.h"

namespace hierax::lookup {

Invocation::Resolving::Resolving(Invocation& invocation, std::string_view name, bool is_variable)
    : invocation_(invocation), outer_(invocation.innermost_), name_(name), is_variable_(is_variable) {
  for (const Resolving* earlier = outer_; earlier != nullptr; earlier = earlier->outer_) {
    if (earlier->is_variable_ != is_variable || earlier->name_ != name) continue;
    std::vector<std::string> labels;
    for (const Resolving* link = outer_; link != nullptr; link = link->outer_) labels.push_back(link->label());
    std::ranges::reverse(labels);
    throw InterpolationError(fmt::format("Recursive lookup detected in [{}]", join(labels, ", ")));
  }
  invocation.innermost_ = this;
}

std::string Invocation::Resolving::label() const {
  return fmt::format("{}{}", is_variable_ ? "scope:" : "", name_);
}

void Invocation::warn(const Warning& warning) const {
  if (warns_about_site) return node.warn_about_site(warning);
  if (observer != nullptr) observer->on_warning(warning);
  node.warn_once(warning);
}

void Invocation::note_failure(const Error& error, bool in_global_layer, std::string_view key) {
  failed_in_global_layer_ = in_global_layer;
  if (in_global_layer && error.details().explained != Explained::always) {
    failure_prefix_ = fmt::format("Lookup of key '{}' failed: {}", key, failure_prefix_);
  }
}

std::optional<std::string> Invocation::explained_ending(const Error& error) const {
  const Explained explained = error.details().explained;
  if (explained == Explained::never) return std::nullopt;
  if (explained != Explained::always && failed_in_global_layer_.value_or(explained == Explained::in_lower_layers)) {
    return std::nullopt;
  }
  if (!error.details().puppet_wording.empty()) return failure_prefix_ + error.details().puppet_wording;
  // Where the wording is our own, the place is worth more than a likeness to Puppet's.
  return failure_prefix_ + (explained == Explained::in_lower_layers ? error.what() : error.message());
}

}  // namespace hierax::lookup
