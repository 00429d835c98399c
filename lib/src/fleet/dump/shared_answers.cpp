#include "fleet/dump/shared_answers.h"

#include <algorithm>
#include <span>
#include <utility>

#include "fleet/answers/values.h"
#include "lookup/key.h"

namespace hierax::fleet {
namespace {

constexpr std::size_t most_variants = 48;
constexpr std::size_t largest_shared_text = 64U << 10U;
constexpr std::size_t most_ids = 20'000;

// These give every node the same data for the same file.
bool is_plain_file(const DataSource& source) {
  const std::string& name = source.function;
  return source.data.is_hash() &&
         (name == "yaml_data" || name == "json_data" || name == "hocon_data" || name == "eyaml_lookup_key");
}

bool is_same_entry(const DataSource& one, const DataSource& other) {
  return one.entry_position == other.entry_position && one.entry_name == other.entry_name && one.layer == other.layer;
}

}  // namespace

SharedAnswers::Id SharedAnswers::id_of_key(std::string_view key) {
  if (const auto known = key_ids_.find(key); known != key_ids_.end()) return known->second;
  keys_.emplace_back();
  return key_ids_.emplace(key, keys_.size() - 1).first->second;
}

SharedAnswers::Id SharedAnswers::id_of_source(const DataSource& source, bool is_alone) {
  std::string name = source.location;
  name.append(1, '\0').append(source.entry_position.path).append(1, '\0').append(source.entry_name);
  name.append({static_cast<char>(source.layer), static_cast<char>(is_alone)});
  const auto [entry, is_new] = source_ids_.try_emplace(std::move(name), keys_of_source_.size());
  if (!is_new) return entry->second;
  std::vector<Id> keys;
  for (const auto& [key, value] : source.data.as_hash()) {
    if (key.is_string()) keys.push_back(id_of_key(key.as_string()));
  }
  keys_of_source_.push_back(std::move(keys));
  return entry->second;
}

bool SharedAnswers::start(const NodeView& view) {
  if (source_ids_.size() + variables_.size() > most_ids)
    *this = {};  // nodes with files of their own add ids without end
  for (const Id key : std::exchange(defined_keys_, {})) keys_[key].definers.clear();
  for (Variable& variable : variables_) variable.value.reset();
  view_ = &view;
  const std::vector<DataSource>& sources = view.survey().sources;
  if (!view.faults().empty() || !std::ranges::all_of(sources, is_plain_file)) return false;
  for (std::size_t index = 0; index < sources.size(); ++index) {
    const DataSource& source = sources[index];
    const Value* options = source.data.as_hash().find(lookup::lookup_options_key);
    if (options != nullptr && (options->contains_interpolation() || options->marks() != 0)) return false;
    // A glob's only file is not merged in the same way as one of several.
    const bool is_alone = (index == 0 || !is_same_entry(source, sources[index - 1])) &&
                          (index + 1 == sources.size() || !is_same_entry(source, sources[index + 1]));
    const Id id = id_of_source(source, is_alone);
    for (const Id key : keys_of_source_[id]) {
      if (keys_[key].definers.empty()) defined_keys_.push_back(key);
      keys_[key].definers.push_back(id);
    }
  }
  const Scope& scope = view.resolver().scope();
  std::string options = scope.environment() + static_cast<char>(scope.strict());
  for (const Id source : keys_[id_of_key(lookup::lookup_options_key)].definers) options += std::to_string(source) + ',';
  options_ = option_ids_.try_emplace(std::move(options), option_ids_.size()).first->second;
  return true;
}

std::optional<Value> SharedAnswers::follow_variable(const Array& segments) const {
  std::optional<Value> value = view_->resolver().variable(segments.front().as_string());
  // Where a step fails, the last value that was reached decides between an empty string and an error.
  for (const Value& segment : std::span(segments).subspan(1)) {
    std::optional<Value> member = value ? follow(*value, {&segment, 1}) : std::nullopt;
    if (!member) return value && value->is_hash() ? Value::default_keyword() : value;
    value = std::move(member);
  }
  return value;
}

const std::optional<Value>& SharedAnswers::value_of(Id variable) {
  auto& [segments, value] = variables_[variable];
  if (!value) value.emplace(follow_variable(segments));
  return *value;
}

const SharedAnswers::Rendered* SharedAnswers::find(const std::string& key, const Value& merge) {
  const auto has_same_definers = [&](const auto& read) { return keys_[read.first].definers == read.second; };
  const auto has_same_value = [&](const auto& read) {
    const auto& [variable, was] = read;
    const std::optional<Value>& now = value_of(variable);
    return now && was ? identical(*now, *was) && now->marks() == was->marks() : !now && !was;
  };
  for (const Variant& variant : keys_[id_of_key(key)].variants) {
    if (variant.options == options_ && std::ranges::all_of(variant.keys, has_same_definers) && variant.merge == merge &&
        std::ranges::all_of(variant.variables, has_same_value)) {
      return &variant.rendered;
    }
  }
  return nullptr;
}

bool SharedAnswers::has_room_for(const std::string& key) {
  return keys_[id_of_key(key)].variants.size() < most_variants;
}

void SharedAnswers::keep(const std::string& key, const Value& merge, const Outcome& outcome, Rendered rendered) {
  // Which private key decrypts a value can depend on the node.
  const auto is_decrypted = [](const Source& source) { return source.value.marks() != 0; };
  if (rendered.text.size() > largest_shared_text || std::ranges::any_of(outcome.sources, is_decrypted)) return;
  Variant variant{.options = options_, .merge = merge, .rendered = std::move(rendered)};
  for (const std::string& read : outcome.keys) {
    const Id id = id_of_key(read);
    variant.keys.emplace_back(id, keys_[id].definers);
  }
  for (const std::string& expression : outcome.variables) {
    std::optional<Array> segments = lookup::split_key(expression);
    if (!segments || !segments->front().is_string()) return;
    const auto [entry, is_new] = variable_ids_.try_emplace(expression, variables_.size());
    if (is_new) variables_.push_back({std::move(*segments)});
    variant.variables.emplace_back(entry->second, value_of(entry->second));
  }
  keys_[id_of_key(key)].variants.push_back(std::move(variant));
}

}  // namespace hierax::fleet
