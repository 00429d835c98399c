// Real Puppet as a child process that runs the Ruby driver.
#pragma once

#include <chrono>
#include <map>
#include <string_view>

#include "site_code/ruby/site_copy.h"

namespace hierax::site_code {

/// The files of driver/, by name.
std::map<std::string_view, std::string_view> driver_scripts();

/// Where the sandbox has the driver and Puppet's own state.
inline constexpr std::string_view sandbox_home = "/run/hierax";

/// Nothing that it writes to standard error is ever shown once it has started, since that may hold a secret.
class PuppetProcess {
 public:
  using Duration = std::chrono::steady_clock::duration;

  /// Returns once Puppet is loaded. No code of the site has run by then. Throws IoError if it cannot start.
  PuppetProcess(const lookup::SiteState& site, const SiteCopy& copy);

  /// Sends a message and gives the next one, taking the wait off `time_left`. If none comes, it kills Puppet and throws
  /// BackendError, whose message completes a sentence about the function.
  Value exchange(const Value& message, Duration& time_left);

 private:
  const SiteOptions& options_;
  const SiteCopy& copy_;
  os::Child child_;
};

}  // namespace hierax::site_code
