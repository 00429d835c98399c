#include "fleet/compile/codebase.h"

#include <algorithm>

#include "config/config.h"
#include "config/environment.h"
#include "fleet/model/checkout.h"
#include "lookup/key.h"

namespace hierax::fleet {

void add_merge(Merges& merges, const Value& described) {
  if (described.has_mark(Value::unknown)) return;
  try {
    const std::optional<Merge> merge = described.is_undef() ? std::nullopt : std::optional(Merge::parse(described));
    const auto is_same = [&](const std::optional<Merge>& other) {
      return merge && other ? merge->to_value() == other->to_value() : merge.has_value() == other.has_value();
    };
    if (std::ranges::none_of(merges, is_same)) merges.push_back(merge);
  } catch (const ArgumentError&) {
    return;  // the call fails the compile, which `check` reports
  }
}

void EnvironmentCode::find_calls() const {
  const manifests::Index& index = code_.index();
  // First the calls that merge, then the other ways in which their keys are read.
  for (const bool merging : {true, false}) {
    for (const manifests::LookupCall& call : index.lookups) {
      if (call.merge.is_undef() == merging) continue;
      if (merging && (!call.key.is_literal() || call.merge.has_mark(Value::unknown))) computing_calls_.push_back(&call);
      if (call.key.is_literal()) {
        const std::string key = lookup::root_of(call.key.parts.front()).value_or("");
        if (merging || merges_by_key_.contains(key)) add_merge(merges_by_key_[key], merge_of(call.form, call.merge));
      } else if (merging && call.key != manifests::KeyPattern::any()) {
        merging_patterns_.push_back(&call);
      }
    }
  }
  for (auto& [key, merges] : merges_by_key_) {
    if (index.parameter(key) != nullptr) add_merge(merges, {});
  }
}

void EnvironmentCode::add_merges_of(const std::string& key, Merges& merges) const {
  std::call_once(calls_are_found_, [this] { find_calls(); });
  const auto literal = merges_by_key_.find(key);
  if (literal != merges_by_key_.end()) {
    for (const std::optional<Merge>& merge : literal->second) add_merge(merges, merge ? merge->to_value() : Value());
  }
  for (const manifests::LookupCall* call : merging_patterns_) {
    if (!call->key.reads(key)) continue;
    // That the key fits a pattern does not show that it is read so.
    if (merges.empty()) add_merge(merges, {});
    add_merge(merges, merge_of(call->form, call->merge));
  }
}

bool EnvironmentCode::may_compute_merge_of(const std::string& key) const {
  return computes_merges() &&
         std::ranges::any_of(computing_calls_, [&](const manifests::LookupCall* call) { return call->key.reads(key); });
}

bool EnvironmentCode::computes_merges() const {
  std::call_once(calls_are_found_, [this] { find_calls(); });
  return !computing_calls_.empty();
}

bool EnvironmentCode::may_set(std::string_view variable) const {
  std::call_once(variables_are_found_, [this] {
    constexpr std::string_view name_characters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    named_variables_ = {"title", "name", "module_name"};  // Puppet sets these itself
    for (const manifests::File* file : code_.main_files()) {
      const std::string_view text = file->tree != nullptr ? file->tree->source() : std::string_view();
      for (std::size_t dollar = text.find('$'); dollar != std::string_view::npos; dollar = text.find('$', dollar + 1)) {
        named_variables_.emplace(
            text.substr(dollar + 1, text.find_first_not_of(name_characters, dollar + 1) - dollar - 1));
      }
    }
  });
  return named_variables_.contains(variable);
}

Codebase::Codebase(const Site& site, std::string root)
    : site_(site), root_(std::move(root)), files_(readable_files(site.options())) {}

const EnvironmentCode* Codebase::of(const std::string& environment) const {
  const std::scoped_lock lock(mutex_);
  // A checkout is the same environment under any name.
  const auto [entry, is_new] = by_environment_.try_emplace(site_.options().environmentpath.empty() ? "" : environment);
  if (is_new) entry->second = load(environment);
  return entry->second.get();
}

Value Codebase::hiera_hash_merge() const {
  const SiteOptions& options = site_.options();
  if (!options.hiera_config) return {};
  try {
    return config::parse_config(files_->read(*options.hiera_config, options.limits), *options.hiera_config,
                                config::Layer::global, options.limits)
        .hiera_hash_merge;
  } catch (const Error&) {
    return {};  // each lookup reports a faulty config
  }
}

std::unique_ptr<EnvironmentCode> Codebase::load(const std::string& environment) const {
  SiteOptions options = site_.options();
  if (!options.environment_folder && options.environmentpath.empty()) options.environment_folder = root_;
  try {
    const config::Environment found = config::find_environment(environment, options, *files_);
    auto code = std::make_unique<EnvironmentCode>(files_,
                                                  manifests::CodeOptions{.manifest = found.manifest,
                                                                         .modulepath = found.modulepath,
                                                                         .limits = options.limits,
                                                                         .environment = found.path},
                                                  hiera_hash_merge());
    const auto has_manifests = [&](const auto& module) { return files_->is_folder(module.second + "/manifests"); };
    return code->code().has_main_manifest() || std::ranges::any_of(code->code().modules(), has_manifests)
               ? std::move(code)
               : nullptr;
  } catch (const ConfigError&) {
    return nullptr;  // each lookup reports a faulty environment
  }
}

}  // namespace hierax::fleet
