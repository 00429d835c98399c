#include "lookup/node_state.h"

#include <array>

namespace hierax::lookup {

NodeState::NodeState(std::shared_ptr<SiteState> site, Scope scope, ResolverOptions mode, bool explains)
    : site_(std::move(site)),
      scope_(std::move(scope)),
      mode_(std::move(mode)),
      explains_(explains),
      files_(*site_),
      generation_(site_->generation()) {}

std::optional<Value> NodeState::variable(std::string_view name) const {
  if (mode_.variables) {
    if (std::optional<Value> value = mode_.variables(name)) return value;
  }
  const std::string_view unqualified = name.starts_with("::") ? name.substr(2) : name;
  const Value* value = scope_.find(unqualified);
  if (value == nullptr && name.starts_with("::::")) value = scope_.find(main_class_variable(name).value_or(name));
  if (value != nullptr) return *value;

  constexpr std::string_view settings = "settings::";
  if (!unqualified.starts_with(settings)) return std::nullopt;
  const std::string_view setting = unqualified.substr(settings.size());
  if (setting == "strict") return std::array{"off", "warning", "error"}[static_cast<std::size_t>(scope_.strict())];
  if (setting == "environment") return scope_.environment();
  return config::setting(setting, options());
}

bool NodeState::start_call() {
  ++call_number_;
  const std::uint64_t generation = site_->generation();
  const bool was_cleared = generation != std::exchange(generation_, generation);
  if (was_cleared) backend_stores_.clear();
  if (!was_cleared && !(options().revalidate && files_.has_changed())) return false;
  files_.forget();
  site_warnings_.clear();
  options_are_stale_ = true;
  return true;
}

void NodeState::warn_once(const Warning& warning) {
  if (options().on_warning && !is_silent_ && given_warnings_.emplace(warning.position, warning.message).second) {
    options().on_warning(warning);
  }
}

void NodeState::warn_about_site(const Warning& warning) {
  site_warnings_.push_back(warning);
  warn_once(warning);
}

std::optional<std::string_view> main_class_variable(std::string_view name) {
  const std::size_t separator = name.rfind("::");
  const std::string_view owner = name.substr(0, separator);
  if (owner != "::" && owner != "::::") return std::nullopt;
  return name.substr(separator + 2);
}

}  // namespace hierax::lookup
