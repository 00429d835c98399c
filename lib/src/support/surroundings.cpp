#include "hierax/surroundings.h"

#include <cstdlib>
#include <filesystem>

#include "support/paths.h"

namespace hierax {

std::string Surroundings::absolute(std::string_view path) const {
  if (path.starts_with('/')) return std::string(path);
  std::string base = working_directory.empty() ? std::filesystem::current_path().string() : working_directory;
  if (path.empty()) return base;
  return base.append(base.ends_with('/') ? "" : "/").append(path);
}

std::string Surroundings::shown(const std::string& path) const {
  const std::string base = absolute("");
  return base != "/" && path_below(path, base) ? relative_name(base, path) : path;
}

std::optional<std::string> Surroundings::variable(const std::string& name) const {
  if (environment_variables) {
    const auto found = environment_variables->find(name);
    return found == environment_variables->end() ? std::nullopt : std::optional(found->second);
  }
  const char* value = std::getenv(name.c_str());
  return value == nullptr ? std::nullopt : std::optional<std::string>(value);
}

}  // namespace hierax
