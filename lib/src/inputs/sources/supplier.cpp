#include "inputs/sources/supplier.h"

#include <algorithm>
#include <set>

#include "inputs/sources/node_hierarchy.h"
#include "support/text.h"
#include "support/utf16.h"

namespace hierax::inputs {

/// The work for one node.
class Supplier::Run {
 public:
  Run(const Supplier& supplier, const Scope& scope, Refusals& refusals)
      : supplier_(supplier), root_(*supplier.program_.root), refusals_(refusals) {
    if (!supplier.site_) return;
    std::vector<std::string> keys;
    keys.reserve(supplier.variables_.size());
    for (const Declaration* variable : supplier.variables_) keys.push_back(key_of(*variable));
    hierarchy_.emplace(*supplier.site_, scope, keys);
  }

  SuppliedInputs finish() && {
    for (const Declaration* variable : supplier_.variables_) supply_variable(*variable);
    if (supplier_.vars_path_) judge_vars_file(*supplier_.vars_path_);
    if (hierarchy_) judge_hierarchy();
    return std::move(result_);
  }

 private:
  using Origin = InputProvenance::Origin;

  std::string key_of(const Declaration& variable) const { return supplier_.prefix_ + variable.name; }

  void supply_variable(const Declaration& variable) {
    static const Supply nothing;
    const Supply& found = hierarchy_ ? hierarchy_->supply(key_of(variable)) : nothing;
    const auto& vars = supplier_.vars_.mapping;
    const Hash::Entry* replacement = vars ? vars->as_hash().find_entry(variable.name) : nullptr;
    const bool sensitive = variable.sensitive || found.secret || (found.value && found.value->contains_sensitive());
    if (!sensitive) public_names_.insert(variable.name);
    record_provenance(variable, found, replacement, sensitive);

    if (replacement != nullptr) {
      accept(variable, replacement->value, {{{*supplier_.vars_path_, replacement->key.line()}, replacement->value}},
             sensitive);
      return;
    }
    // A source that cannot be read may hold the variable, and has its own refusal.
    const bool all_read = (!supplier_.vars_path_ || vars) && (!hierarchy_ || hierarchy_->is_readable());
    record_warnings(found, sensitive);
    if (found.error) {
      refuse_lookup(variable, found, sensitive);
    } else if (found.value) {
      accept(variable, *found.value, found.places.empty() ? std::vector<Written>{{variable.position}} : found.places,
             sensitive);
    } else if (all_read && variable.default_value) {
      result_.values[variable.name] = marked_if(sensitive, *variable.default_value);
    } else if (all_read && variable.is_required()) {
      refusals_.add(Rule::missing_input, variable.position,
                    fmt::format("missing input {}: it is required, and no source supplies {}", quote(variable.name),
                                hierarchy_ && !supplier_.prefix_.empty() ? quote(key_of(variable)) : "it"));
    }
  }

  void accept(const Declaration& variable, const Value& value, const std::vector<Written>& places, bool sensitive) {
    if (!variable.type) return;
    const Expectation expectation{"var." + variable.name, variable.nullable, sensitive, true};
    if (value.expanded_size() > largest_value) {
      refusals_.add(
          Rule::limit, places.front().position,
          fmt::format("{} expands, through aliases, to more than {} MiB", expectation.subject, largest_value >> 20U));
      return;
    }
    std::vector<Mismatch> mismatches;
    if (auto conformed = conform(value, *variable.type, expectation, mismatches)) {
      result_.values[variable.name] = std::move(*conformed);
    }
    for (const Mismatch& mismatch : mismatches)
      refusals_.add(mismatch.rule, locate(mismatch, value, places), mismatch.message);
  }

  void refuse_lookup(const Declaration& variable, const Supply& found, bool sensitive) {
    const Error& error = *found.error;
    const Position& written = found.origins.empty() ? variable.position : found.origins.front().position;
    const bool is_limit = error.kind() == ErrorKind::limit;
    refusals_.add(
        is_limit ? Rule::limit : Rule::failed_lookup, error.line() > 0 ? error.position() : written,
        fmt::format("the lookup of {} fails: {}", quote(key_of(variable)),
                    sensitive && !is_limit ? fmt::format("{} error (its text is withheld, as the input is sensitive)",
                                                         to_string(error.kind()))
                                           : error.message()));
  }

  void record_provenance(const Declaration& variable, const Supply& found, const Hash::Entry* replacement,
                         bool sensitive) {
    InputProvenance input{variable.name, variable.type ? variable.type->to_string() : "", sensitive};
    if (replacement != nullptr) {
      input.origins.push_back(
          {Origin::Kind::vars_file, {*supplier_.vars_path_, replacement->key.line()}, variable.name});
    }
    for (Origin origin : found.origins) {
      origin.used = origin.used && replacement == nullptr;
      input.origins.push_back(std::move(origin));
    }
    if (variable.default_line > 0) {
      input.origins.push_back({.kind = Origin::Kind::default_value,
                               .position = {variable.position.path, variable.default_line},
                               .key = variable.name,
                               .used = input.origins.empty()});
    }
    result_.provenance.push_back(std::move(input));
  }

  void record_warnings(const Supply& found, bool sensitive) {
    for (const Warning& warning : found.warnings) {
      const bool quotes_data =
          warning.kind == WarningKind::undefined_variable || warning.kind == WarningKind::dangling_lookup;
      if (!sensitive || !quotes_data) record_warning(warning);
    }
  }

  void record_warning(const Warning& warning) {
    if (warning.kind == WarningKind::harmless) return;
    if (warned_.emplace(warning.position, warning.message).second) result_.warnings.push_back(warning);
  }

  void refuse_if_unknown(const std::string& key, std::string_view name, const Position& position) {
    if (!root_.complete || root_.find("var", name) != nullptr) return;
    refusals_.add(
        Rule::unknown_input, position,
        fmt::format("unknown input {}: the contract has no such variable{}", quote(key), root_.suggest("var", name)));
  }

  void judge_vars_file(const std::string& path) {
    const StrictData& vars = supplier_.vars_;
    const IsPublic is_public = [this](const std::string& key) { return public_names_.contains(key); };
    for (const DataFault& fault : vars.faults) refuse_fault(fault, vars, path, is_public, refusals_);
    if (!vars.mapping) return;
    refuse_unnamed_keys(vars.mapping->as_hash(), path, refusals_);
    for (const auto& [key, value] : vars.mapping->as_hash()) {
      if (key.is_string()) refuse_if_unknown(key.as_string(), key.as_string(), {path, key.line()});
    }
  }

  void judge_hierarchy() {
    const std::string& prefix = supplier_.prefix_;
    const IsPublic is_public = [&](const std::string& key) {
      return key.starts_with(prefix) && public_names_.contains(key.substr(prefix.size()));
    };
    ReadBudget budget = supplier_.budget_;
    hierarchy_->refuse_files(budget, is_public, public_names_.size() < supplier_.variables_.size(), refusals_);
    for (const Warning& warning : hierarchy_->warnings()) record_warning(warning);
    if (prefix.empty()) return;
    for (const auto& [key, position] : hierarchy_->keys_under(prefix)) {
      refuse_if_unknown(key, std::string_view(key).substr(prefix.size()), position);
    }
  }

  const Supplier& supplier_;
  const Module& root_;
  Refusals& refusals_;
  std::optional<NodeHierarchy> hierarchy_;
  std::set<std::string> public_names_;
  std::set<std::pair<Position, std::string>> warned_;
  SuppliedInputs result_;
};

Supplier::Supplier(const Program& program, InputSources sources)
    : program_(program),
      prefix_(std::move(sources.prefix)),
      vars_path_(std::move(sources.vars_file)),
      budget_(program.budget) {
  for (const auto& [address, declaration] : program.root->declarations) {
    if (declaration.kind == Declaration::Kind::variable) variables_.push_back(&declaration);
  }
  if (!prefix_.empty() && !prefix_.ends_with("::")) prefix_ += "::";
  if (sources.hierarchy) site_ = std::make_unique<AuditedSite>(std::move(*sources.hierarchy));
  if (vars_path_) read_vars_file();
}

void Supplier::read_vars_file() {
  std::optional<std::string> bytes = budget_.read(*vars_path_, reading_);
  if (!bytes) return;
  vars_ = read_strictly(as_utf8(std::move(*bytes), *vars_path_),
                        vars_path_->ends_with(".json") ? DataFormat::json : DataFormat::yaml, program_.limits);
  if (vars_.empty) {
    reading_.add(Rule::document_count, {*vars_path_},
                 "the file is empty, and must have exactly one document; for no inputs, write {}");
  }
}

SuppliedInputs Supplier::supply(const Scope& scope, Refusals& refusals) const {
  refusals.add_all(reading_.sorted());
  return Run(*this, scope, refusals).finish();
}

}  // namespace hierax::inputs
