#include "lookup/lookup_options.h"

#include <array>

#include "lookup/search.h"
#include "ruby/inspect.h"
#include "support/text.h"

namespace hierax::lookup {
namespace {

const merge::Strategy& hash_strategy() {
  static const merge::Strategy strategy(merge::Strategy::Kind::hash);
  return strategy;
}

Value checked_options(const std::optional<Value>& found, std::optional<std::string_view> module = {}) {
  if (!found || found->is_undef()) return {};
  if (!found->is_hash()) throw LookupError("value of lookup_options must be a hash");
  if (!module) return *found;
  const std::string prefix = fmt::format("{}::", *module);
  for (const auto& [key, options] : found->as_hash()) {
    if (!key.is_string()) continue;
    const bool is_pattern = key.as_string().starts_with('^');
    if (std::string_view(key.as_string()).substr(is_pattern ? 1 : 0).starts_with(prefix)) continue;
    throw LookupError(fmt::format("all lookup_options {} with module name '{}'",
                                  is_pattern ? "patterns must match a key starting" : "keys must start", *module),
                      {}, {.subject = key.has_mark(Value::secret) ? "" : key.as_string()});
  }
  return *found;
}

ruby::Regex compile_pattern(const Value& pattern, SiteState& site) {
  try {
    return site.regex(pattern.as_string());
  } catch (const ruby::RegexError& error) {
    if (pattern.has_mark(Value::secret)) {
      throw LookupError("a lookup_options pattern that holds a decrypted value is not valid", {}, {Explained::never});
    }
    throw LookupError(
        fmt::format("the lookup_options pattern '{}' is not valid: {}", pattern.as_string(), error.message()), {},
        {.explained = Explained::never, .subject = pattern.as_string()});
  }
}

Invocation::Setting for_reading_options(Invocation::Setting setting) {
  setting.override_values = setting.default_values = nullptr;
  setting.reading_options = true;
  return setting;
}

// A fault may leave half of the options gathered, and the next call must meet the fault again.
template <class Gather>
std::shared_ptr<OptionsTable> while_reading_options(Invocation& invocation, const Gather& gather) {
  const Temporarily setting(invocation.setting, for_reading_options(invocation.setting));
  try {
    return gather();
  } catch (...) {
    invocation.node.keep_options_for_this_call_only();
    throw;
  }
}

}  // namespace

// Ruby's [] on a string looks for a substring, so a string is harmless unless it holds the member's name.
Value KeyOptions::member(std::string_view name) const {
  if (written_.is_hash()) {
    const Value* value = written_.as_hash().find(name);
    return value != nullptr ? *value : Value();
  }
  if (written_.is_string()) return written_.as_string().find(name) == std::string::npos ? Value() : Value(name);
  if (!written_.is_truthy() || written_.is_symbol() || written_.is_default_keyword()) return {};
  refuse_shape();
}

void KeyOptions::refuse_shape() const {
  throw LookupError(
      fmt::format("the lookup_options of '{}' must be a hash, not {}", ruby::to_s(name_), written_.type_name()), {},
      {Explained::never});
}

const merge::Strategy* KeyOptions::strategy(const Limits& limits) {
  if (!strategy_) {
    const Value description = member("merge");
    if (description.is_undef()) return nullptr;
    strategy_.emplace(description, limits);
  }
  return &*strategy_;
}

const merge::Strategy* KeyOptions::strategy_for_defaults(const Limits& limits) {
  if (written_.is_boolean()) refuse_shape();
  return strategy(limits);
}

Value KeyOptions::convert(Value value, std::string_view key, Layers& layers, Invocation& invocation) const {
  const Value target = member("convert_to");
  if (target.is_undef()) return value;
  Array call = target.is_array() ? target.as_array() : Array{target};
  const auto fail = [&](std::string_view cause) {
    return TypeError(fmt::format("The convert_to lookup_option for key '{}' raised error: {}", key, cause), {},
                     {Explained::outside_global_layer});
  };
  if (call.empty() || !call.front().is_string()) throw fail("it must start with the name of a type");
  try {
    const Type type = layers.type(call.front().as_string());
    const Value::Marks marks = value.marks() | target.marks();
    Value converted = type.convert(value, {call.begin() + 1, call.end()});
    if (converted.marks() != marks) converted = converted.marked(marks);
    if (invocation.explainer != nullptr) {
      call.front() = type.to_value();
      invocation.explainer->note(
          fmt::format("Applying convert_to lookup_option with arguments {}",
                      is_secret() ? "[redacted]" : Type::parse("String").convert(std::move(call)).as_string()));
    }
    return converted;
  } catch (const ArgumentError& error) {
    throw fail(error.what());
  } catch (const LookupError& error) {
    if (value.has_mark(Value::unknown)) return value;  // the server may well have a value that converts
    throw fail(error.what());
  }
}

bool KeyOptions::makes_sensitive(Layers& layers) const {
  const Value* target = written_.is_hash() ? written_.as_hash().find("convert_to") : nullptr;
  if (target != nullptr && target->is_array() && !target->as_array().empty()) target = &target->as_array().front();
  if (target == nullptr || !target->is_string()) return false;
  if (ascii_lower(target->as_string()).find("sensitive") != std::string::npos) return true;
  try {
    return layers.type(target->as_string()).convert("text").is_sensitive();  // it may be an alias
  } catch (const std::exception&) {
    return false;
  }
}

OptionsTable::OptionsTable(Value merged, SiteState& site) : merged_(std::move(merged)) {
  if (merged_.is_undef()) return;
  entries_.reserve(merged_.as_hash().size());
  std::string all_patterns;
  for (const auto& [key, options] : merged_.as_hash()) {
    KeyOptions& entry = entries_.emplace_back(key, options);
    if (!key.is_string() || !key.as_string().starts_with('^')) continue;
    entries_of_patterns_.push_back(&entry);
    all_patterns.append(key.as_string()).append("\xFF");  // no valid pattern has this byte
  }
  if (entries_of_patterns_.empty()) return;
  patterns_ = site.patterns(all_patterns, [&] {
    std::vector<ruby::Regex> compiled;
    compiled.reserve(entries_of_patterns_.size());
    for (const KeyOptions* entry : entries_of_patterns_) compiled.push_back(compile_pattern(entry->name(), site));
    return compiled;
  });
}

KeyOptions* OptionsTable::find(const Key& name) {
  if (entries_.empty()) return nullptr;
  const std::string_view key = name.root();
  const Hash& written = merged_.as_hash();
  const Hash::Entry* exact = key.starts_with('^') ? nullptr : written.find_entry(key);
  if (exact != nullptr && !exact->value.is_undef()) return &entries_[static_cast<std::size_t>(exact - written.begin())];
  const std::optional<std::size_t> match = patterns_ ? patterns_->first_match(key, name.is_plain_text()) : std::nullopt;
  return match ? entries_of_patterns_[*match] : nullptr;
}

std::shared_ptr<OptionsTable> LookupOptions::of(std::optional<std::string_view> module, Invocation& invocation) {
  if (!module) {
    if (!outside_modules_) outside_modules_ = gather(module, invocation);
    return outside_modules_;
  }
  if (const auto known = by_module_.find(*module); known != by_module_.end()) return known->second;
  std::shared_ptr<OptionsTable> table = gather(module, invocation);
  if (by_module_.size() > invocation.node.options().cache_size) invocation.node.keep_options_for_this_call_only();
  return by_module_[std::string(*module)] = table;
}

std::shared_ptr<OptionsTable> LookupOptions::gather(std::optional<std::string_view> module, Invocation& invocation) {
  SiteState& site = invocation.node.site();
  // Which options such a nested search sees depends on the key that was asked first.
  if (invocation.setting.reading_options || invocation.setting.global_only)
    invocation.node.keep_options_for_this_call_only();
  return while_reading_options(invocation, [&] {
    const Observed step(invocation, [] { return Step{Step::Kind::search, std::string(lookup_options_key)}; });
    if (invocation.setting.global_only) return std::make_shared<OptionsTable>(of_global_layer(invocation), site);
    Value options = of_global_and_environment(invocation);
    if (!module) return std::make_shared<OptionsTable>(options, site);
    if (!outside_modules_) outside_modules_ = std::make_shared<OptionsTable>(options, site);

    const std::optional<Value> found =
        layers_.search_module(Key(lookup_options_key), *module, hash_strategy(), invocation);
    if (!found && outside_modules_->merged().shares_storage_with(options)) return outside_modules_;
    // A module's `lookup_options: ~` discards the other layers' too (lookup-options/null-in-a-module).
    const Value own = checked_options(found, module);
    if (found && (options.is_undef() || own.is_undef())) {
      options = own;
    } else if (found) {
      const std::array<std::pair<std::string, Value>, 2> parts{
          {{"Global and Environment", options}, {fmt::format("Module {}", *module), own}}};
      options = *search(parts, parts.size(), hash_strategy(), invocation, [&](const auto& part) {
        const Observed heading(invocation, [&] { return Step{Step::Kind::scope, part.first}; });
        invocation.report(Event::found, lookup_options_key, part.second);
        return std::optional(part.second);
      });
    }
    return std::make_shared<OptionsTable>(options, site);
  });
}

const Value& LookupOptions::of_global_layer(Invocation& invocation) {
  if (!global_) {
    // A lookup within the options themselves finds none (lookup-options/interpolated).
    global_ = Value();
    global_ = checked_options(layers_.search_global(Key(lookup_options_key), hash_strategy(), invocation));
  }
  return *global_;
}

const Value& LookupOptions::of_global_and_environment(Invocation& invocation) {
  if (global_and_environment_) return *global_and_environment_;
  const Value global = of_global_layer(invocation);
  const Value own = checked_options(layers_.search_environment(Key(lookup_options_key), hash_strategy(), invocation));
  merge::Fold fold(hash_strategy());
  for (const Value& options : {global, own}) {
    if (!options.is_undef()) fold.add(options);
  }
  return global_and_environment_.emplace(fold.finish().value_or(Value()));
}

std::shared_ptr<OptionsTable> LookupOptions::of_defaults(Layer& layer, std::string_view module,
                                                         Invocation& invocation) {
  if (const auto known = defaults_by_module_.find(module); known != defaults_by_module_.end()) return known->second;
  std::shared_ptr<OptionsTable> table = while_reading_options(invocation, [&] {
    const Observed step(invocation, [] { return Step{Step::Kind::scope, "Searching for \"lookup_options\""}; });
    return std::make_shared<OptionsTable>(
        checked_options(layer.lookup_in_defaults(Key(lookup_options_key), hash_strategy(), invocation), module),
        invocation.node.site());
  });
  return defaults_by_module_[std::string(module)] = table;
}

}  // namespace hierax::lookup
