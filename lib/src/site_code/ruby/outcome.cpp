#include "site_code/ruby/outcome.h"

#include <algorithm>
#include <array>
#include <cctype>

#include "lookup/layers/unseen.h"
#include "site/secret_files.h"
#include "site_code/ruby/puppet_process.h"
#include "site_code/ruby/wire.h"
#include "support/file_system/wrappers.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax::site_code {
namespace {

const Value& field_of(const Value& hash, const char* name) {
  const Value* value = hash.as_hash().find(name);
  if (value == nullptr) throw ArgumentError("a field is missing");
  return *value;
}

/// A message may quote any data, so only the words at its start that also stand in the code are shown.
std::string quoted_from_code(const std::string& message, const std::string& code) {
  constexpr std::size_t longest = 300;
  const auto is_in_word = [](unsigned char character) { return std::isalnum(character) != 0 || character >= 0x80; };
  std::size_t length = 0;
  while (length < std::min(message.size(), longest) && code.find(message.substr(0, length + 1)) != std::string::npos)
    ++length;
  if (length == message.size()) return message;
  // The code has an interpolation here, or else the match is by chance.
  while (length > 0 && code.find(message.substr(0, length) + "#{") == std::string::npos &&
         code.find(message.substr(0, length) + "${") == std::string::npos &&
         code.find(message.substr(0, length) + '%') == std::string::npos)
    --length;
  const std::string start = message.substr(0, length);
  return std::ranges::any_of(start, is_in_word) ? start + "[redacted]" : "";
}

Error raised_error(const Value& raised, const std::string& function, const lookup::SiteState& site,
                   const SiteCopy& copy) {
  std::string text = fmt::format("the function '{}' raised {}", function, field_of(raised, "class").as_string());
  Position position;
  for (const Value& place : field_of(raised, "places").as_array()) {
    if (place.as_array().size() != 2) continue;
    const std::string& path = place.as_array().front().as_string();
    if (!copy.holds(path) || !site.overlaid_files().is_file(path)) continue;
    position = {path, static_cast<int>(place.as_array().back().as_integer())};
    if (site.overlaid_files().is_secret(path) || copy.why_left_out(path) != nullptr) break;
    const std::string shown = quoted_from_code(field_of(raised, "message").as_string(),
                                               site.overlaid_files().read(path, site.options().limits));
    text += shown.empty() ? ", whose message is not shown since it may quote data" : ": " + shown;
    break;
  }
  if (position.path.empty()) text += "; its parameters may not be those of this kind of backend";
  return BackendError(one_line(text), position, {Explained::never});
}

// Ruby and Puppet look at many files of their own.
bool belongs_to_sandbox(const std::string& path) {
  constexpr std::array<std::string_view, 9> folders{"/usr", "/lib",          "/bin",     "/dev",      "/proc",
                                                    "/sys", "/var/lib/gems", "/etc/ssl", sandbox_home};
  return std::ranges::any_of(folders, [&](std::string_view folder) { return path_below(path, folder).has_value(); }) ||
         (path_below(path, "/etc") && os::stamp_of(os::oracle_folder() + path).exists());
}

/// Adds what it means that the function looked at a path.
void note_path(CallOutcome& outcome, const std::string& path, const std::string& function, lookup::SiteState& site,
               const SiteCopy& copy) {
  const FileSystem& files = site.overlaid_files();
  const bool is_copied = copy.holds(path);
  if (!is_copied && (!site.options().run_backends->puppet.empty() || belongs_to_sandbox(path) || copy.lies_in(path)))
    return;
  const bool exists = files.exists(path);
  if (is_copied && files.is_file(path)) {
    outcome.files.push_back(path);
    outcome.is_secret = outcome.is_secret || files.is_secret(path);
  }
  std::optional<Error> reason = lookup::why_file_is_unseen(site, path, exists);
  if (!reason) reason = site.remembered_gap("ignored\n" + path, [&] { return files.why_unseen(path); });
  const std::string real = files.real_path(path);
  const Error* left_out = copy.why_left_out(real);
  const bool is_outside = exists && !copy.holds(real);
  if (left_out != nullptr) reason = *left_out;
  if (is_outside || (!reason && !is_copied)) {
    reason = ConfigError("it is outside the folders that may be read", {},
                         {.subject = files.is_folder(real) ? real : folder_of(real),
                          .remedy = exists ? Remedy::allow_path : Remedy::none});
  }
  if (!reason) return;
  const BackendError error(
      one_line(fmt::format("the function '{}' looks at {}, but {}", function, site.options().surroundings.shown(path),
                           reason->message())),
      {}, {.explained = Explained::never, .subject = reason->details().subject, .remedy = reason->details().remedy});
  // The function took a file for absent that is there, so its answer is not Puppet's.
  if (left_out != nullptr || is_outside || is_refused_path(*reason)) {
    outcome.kind = CallOutcome::Kind::failed;
    outcome.error = error;
  }
  outcome.gap = error;
}

}  // namespace

Error failure_of(const std::string& function, std::string_view predicate) {
  return BackendError(one_line(fmt::format("the function '{}' {}", function, predicate)), {},
                      {.explained = Explained::never, .subject = function});
}

CallOutcome outcome_from(const Array& message, const std::string& function, lookup::SiteState& site,
                         const SiteCopy& copy) {
  using enum CallOutcome::Kind;
  const std::string& kind = message.front().as_string();
  CallOutcome outcome{.kind = kind == "found"     ? found
                              : kind == "missed"  ? missed
                              : kind == "refused" ? refused
                                                  : raised};
  if (outcome.kind == raised) outcome.error = raised_error(message[1], function, site, copy);
  if (kind == "unloadable") outcome.kind = failed;
  if (outcome.kind == found) {
    lookup::ParsedFile marked{.data = message[1]};
    lookup::mark_secrets(marked, to_wire(marked.data));
    outcome.value = marked.data;
  }
  outcome.is_secret = field_of(message.back(), "decrypts").is_truthy();
  for (const Value& path : field_of(message.back(), "files").as_array())
    note_path(outcome, path_from("/", path.as_string()), function, site, copy);
  return outcome;
}

}  // namespace hierax::site_code
