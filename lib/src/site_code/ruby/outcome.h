// How a call of a Ruby function ended, and what may be said about that without showing a secret.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "site_code/ruby/site_copy.h"

namespace hierax::site_code {

struct CallOutcome {
  enum class Kind : std::uint8_t {
    found,
    missed,
    refused,  ///< it let the failure of one of its own lookups pass
    raised,   ///< Puppet would fail too
    failed,   ///< it cannot run here, whatever it does on the server
  };

  Kind kind = Kind::missed;
  Value value;
  /// For `raised` and `failed`.
  std::optional<Error> error;
  /// The files of the site that it looked at, its own code among them.
  std::vector<std::string> files;
  /// Why the server may have other files than those that it looked at.
  std::optional<Error> gap;
  /// Whether it decrypted something, or read a file that is stored encrypted.
  bool is_secret = false;
};

/// "the function 'NAME' " and the rest of the sentence, as an error of a function that cannot run here.
Error failure_of(const std::string& function, std::string_view predicate);

/// From the driver's last message of a call. Throws ArgumentError if that is malformed.
CallOutcome outcome_from(const Array& message, const std::string& function, lookup::SiteState& site,
                         const SiteCopy& copy);

}  // namespace hierax::site_code
