#include "lookup/layers/location.h"

#include <algorithm>
#include <exception>
#include <filesystem>

#include "lookup/interpolation.h"
#include "lookup/layers/backend_context.h"
#include "lookup/layers/hierarchy.h"
#include "ruby/inspect.h"
#include "support/stack.h"
#include "support/text.h"
#include "value/marks.h"

namespace hierax::lookup {
namespace {

// An index in a dotted key sizes an array, so it needs a bound.
constexpr std::int64_t largest_dug_index = 1'000'000;

// The first part that Puppet's type RichData does not allow, or null.
const Value* part_that_is_not_data(const Value& value) {
  if (!value.contains_symbol() && !value.contains_unusual_key()) return nullptr;
  check_stack_room();
  if (value.is_symbol()) return value.as_symbol() == "undef" ? nullptr : &value;
  if (value.is_array()) {
    for (const Value& element : value.as_array()) {
      if (const Value* part = part_that_is_not_data(element)) return part;
    }
    return nullptr;
  }
  for (const auto& [key, member] : value.as_hash()) {
    if (Value(Hash{{key, {}}}).contains_unusual_key()) return &key;
    if (const Value* part = part_that_is_not_data(member)) return part;
  }
  return nullptr;
}

void check_is_data(const Value& value, std::string_view key, const std::string& place) {
  const Value* part = part_that_is_not_data(value);
  if (part == nullptr) return;
  const std::string problem =
      part->is_symbol() ? "a Ruby symbol; quote a value that starts with a colon"
                        : fmt::format("a hash key of type {}; quote it to make it a string", part->type_name());
  throw BackendError(fmt::format("the value of '{}' holds {}", key, problem), {place, part->line()});
}

// A data_dig backend answers for the whole dotted key, but merging works on the root's value.
Value nested_under(std::span<const Value> segments, Value value) {
  for (auto segment = segments.rbegin(); segment != segments.rend(); ++segment) {
    if (segment->is_string()) {
      value = Hash{{*segment, value}};
      continue;
    }
    if (!segment->is_integer() || segment->as_integer() < 0 || segment->as_integer() > largest_dug_index) {
      throw LookupError(fmt::format("the index {} is out of range", ruby::to_s(*segment)), {}, {Explained::never});
    }
    Array elements(static_cast<std::size_t>(segment->as_integer()));
    elements.push_back(std::move(value));
    value = std::move(elements);
  }
  return value;
}

Value keys_of_module(const Value& data, const std::string& module, const std::string& place,
                     const Invocation& invocation) {
  const std::string prefix = fmt::format("{}::", module);
  const auto belongs = [&](const Hash::Entry& entry) {
    return entry.key.is_string() &&
           (entry.key.as_string().starts_with(prefix) || entry.key.as_string() == lookup_options_key);
  };
  if (std::ranges::all_of(data.as_hash(), belongs)) return data;
  Hash kept;
  for (const Hash::Entry& entry : data.as_hash()) {
    if (belongs(entry)) {
      kept.set(entry.key, entry.value);
    } else {
      const std::string key = ruby::to_s(entry.key);
      invocation.node.warn_about_site({WarningKind::ignored_data,
                                       fmt::format("the key '{}' is ignored: it does not start with {}", key, prefix),
                                       {place, entry.key.line()},
                                       key});
    }
  }
  return kept;
}

std::string explained_place(const std::string& place, const ResolvedEntry& entry, const NodeState& node) {
  if (!entry.has_relative_datadir) return place;
  return std::filesystem::path(place).lexically_relative(node.options().surroundings.working_directory);
}

bool serves(const Backend& backend, BackendKind kind) {
  return kind == BackendKind::data_hash    ? backend.data_hash != nullptr
         : kind == BackendKind::lookup_key ? backend.lookup_key != nullptr
                                           : backend.data_dig != nullptr;
}

bool names_absent_module(std::string_view function, KeyFinder& finder) {
  const std::string_view owner = function.substr(0, function.find("::"));
  return owner != function && owner != "environment" && !finder.has_module(owner);
}

const Backend& backend_of(const config::Entry& declared, const Position& position, Invocation& invocation) {
  SiteState& site = invocation.node.site();
  const Backend* backend = site.backend(declared.function, invocation.node.scope().environment());
  if (backend == nullptr) {
    const std::string problem =
        fmt::format("Unable to find '{}' function named '{}'", to_string(declared.kind), declared.function);
    const std::string message = fmt::format("{}; known: {}", problem, join(site.backend_names(), ", "));
    // Puppet then fails in a way that not even an explanation survives (fuzz/function-of-absent-module).
    ErrorDetails details{.explained = Explained::never, .subject = declared.function, .remedy = Remedy::skip_backend};
    if (!names_absent_module(declared.function, invocation.finder)) {
      details.explained = Explained::always;
      details.puppet_wording = config::config_issue(problem, position, false).details().puppet_wording;
    }
    throw ConfigError(message, position, std::move(details));
  }
  if (!declared.is_ruby_backend && !serves(*backend, declared.kind)) {
    throw ConfigError(fmt::format("'{}' is not a {} function", declared.function, to_string(declared.kind)), {},
                      {Explained::never});
  }
  return *backend;
}

}  // namespace

const Backend& Location::backend(const ResolvedEntry& entry, Invocation& invocation) {
  if (backend_ != nullptr) return *backend_;
  const Position position{entry.config->path, entry.declared->line};
  try {
    backend_ = &backend_of(*entry.declared, position, invocation);
  } catch (Error& error) {
    error.locate(position);
    throw;
  }
  backend_kind_ = entry.declared->kind;
  if (!serves(*backend_, backend_kind_))
    backend_kind_ = backend_->lookup_key ? BackendKind::lookup_key : BackendKind::data_dig;
  options_ = entry.options;
  if (kind_ != Kind::none) options_.set(kind_ == Kind::path ? "path" : "uri", place_);
  return *backend_;
}

template <class Call>
auto Location::call_hook(const ResolvedEntry& entry, const Call& call) const {
  const auto failure = [&](std::string_view cause) {
    return BackendError(
        fmt::format("{} function '{}' failed: {}", to_string(backend_kind_), entry.declared->function, cause),
        kind_ == Kind::none ? Position{entry.config->path, entry.declared->line} : Position{place_},
        {Explained::never});
  };
  try {
    return call();
  } catch (Error& error) {
    const bool blames_entry = error.kind() == ErrorKind::config || kind_ == Kind::none;
    error.locate(blames_entry ? Position{entry.config->path, entry.declared->line} : Position{place_});
    throw;
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    std::throw_with_nested(failure(error.what()));
  } catch (...) {
    std::throw_with_nested(failure("it threw something that is not a std::exception"));
  }
}

void Location::load_hash(const ResolvedEntry& entry, Invocation& invocation) {
  BackendContext context(*this, entry, invocation);
  const Value data = call_hook(entry, [&] { return backend_->data_hash(options_, context); });
  if (!data.is_hash()) {
    throw BackendError(
        fmt::format("data_hash function '{}' needs a hash of keys, not {}", entry.declared->function, data.type_name()),
        {place_, data.line()});
  }
  data_ = entry.module.empty() ? data : keys_of_module(data, entry.module, place_, invocation);
  if (backend_->holds_secrets && !backend_->marks_secrets) data_ = with_marked_leaves(data_, Value::secret);
  keys_ = hash_ = &data_.as_hash();
}

Value Location::listing(const ResolvedEntry& entry, Invocation& invocation) {
  backend(entry, invocation);
  if (backend_kind_ == BackendKind::data_hash) {
    if (hash_ == nullptr) load_hash(entry, invocation);
  } else if (data_.is_undef() && backend_->raw_data) {
    BackendContext context(*this, entry, invocation);
    const Value data = call_hook(entry, [&] { return backend_->raw_data(options_, context); });
    if (data.is_hash()) data_ = entry.module.empty() ? data : keys_of_module(data, entry.module, place_, invocation);
    // Any other lookup_key function may answer for keys that it does not list.
    if (data.is_hash() && backend_->marks_secrets && entry.declared->function == "eyaml_lookup_key")
      keys_ = &data_.as_hash();
  }
  return data_;
}

Listing Location::list(const ResolvedEntry& entry, Invocation& invocation) {
  const Backend& lister = backend(entry, invocation);
  BackendContext context(*this, entry, invocation);
  return call_hook(entry, [&] { return lister.list(options_, context); });
}

std::optional<Value> Location::search(const Key& key, const ResolvedEntry& entry, Invocation& invocation) {
  std::optional<Observed> step;
  if (kind_ != Kind::none) {
    step.emplace(invocation, [&] {
      return Step{kind_ == Kind::path ? Step::Kind::path : Step::Kind::uri,
                  explained_place(place_, entry, invocation.node), written_.as_string()};
    });
  }
  if (!exists_) {
    invocation.report(Event::location_not_found);
    return std::nullopt;
  }
  backend(entry, invocation);
  std::optional<Value> value = backend_kind_ == BackendKind::data_hash ? search_hash(key, entry, invocation)
                                                                       : ask_backend(key, entry, invocation);
  const bool digs = backend_kind_ == BackendKind::data_dig;
  invocation.report_outcome(digs ? key.text() : key.root(), value ? &*value : nullptr);
  if (value && digs) value = nested_under(key.segments(), std::move(*value));
  Observer* observer = invocation.dependency_observer();
  if (value && observer != nullptr && invocation.explainer == nullptr)
    observer->on_source(source_of(key, *value, entry, invocation));
  return value;
}

std::optional<Value> Location::search_hash(const Key& key, const ResolvedEntry& entry, Invocation& invocation) {
  if (hash_ == nullptr) load_hash(entry, invocation);
  const Value* value = hash_->find(key.root());
  if (value == nullptr) return std::nullopt;
  check_is_data(*value, key.root(), place_);
  return Interpolator(invocation, Interpolator::Purpose::data, place_).interpolate(*value);
}

std::optional<Value> Location::ask_backend(const Key& key, const ResolvedEntry& entry, Invocation& invocation) {
  NodeState& node = invocation.node;
  const bool digs = backend_kind_ == BackendKind::data_dig;
  const std::string_view name = digs ? key.text() : key.root();
  if (const auto kept = answers_.find(name); kept != answers_.end()) {
    if (kept->second.call == 0 || kept->second.call == node.call_number()) return kept->second.value;
  }
  BackendContext context(*this, entry, invocation);
  std::optional<Value> value = call_hook(entry, [&] {
    return digs ? backend_->data_dig(key.all_segments(), options_, context)
                : backend_->lookup_key(std::string(name), options_, context);
  });
  // Nothing tells when the source of a hook that read no file changes.
  const bool can_go_stale = node.options().revalidate && files_.empty();
  if (can_go_stale && invocation.setting.reading_options) node.keep_options_for_this_call_only();
  if (!value) return std::nullopt;
  if (backend_->holds_secrets && !backend_->marks_secrets) value = with_marked_leaves(*value, Value::secret);
  check_is_data(*value, name, place_);
  if (answers_.size() >= node.options().cache_size) answers_.clear();
  const bool lasts = !can_go_stale && !context.has_interpolated() && node.options().cache_size > 0;
  answers_.insert_or_assign(std::string(name), KeptAnswer{*value, lasts ? 0 : node.call_number()});
  return value;
}

Source Location::source_of(const Key& key, const Value& value, const ResolvedEntry& entry, Invocation& invocation) {
  const Value data = listing(entry, invocation);
  const Hash::Entry* written = data.is_hash() ? data.as_hash().find_entry(key.root()) : nullptr;
  return {.key = std::string(key.root()),
          .position = {place_, written != nullptr ? written->key.line() : 0,
                       written != nullptr ? written->key.column() : 0},
          .function = entry.declared->function,
          .value = value,
          .secret = backend_->holds_secrets || value.has_mark(Value::secret),
          .interpolated = invocation.setting.chain_length > 0};
}

}  // namespace hierax::lookup
