#pragma once

#include <string>
#include <utility>

#include "hierax/error.h"

namespace hierax {

/// How Puppet raises an error. That decides whether `--explain` ends its report with the error or fails with it.
enum class PuppetClass {
  issue,   ///< a LookupError with an issue code: always reported
  lookup,  ///< any other LookupError: reported unless it comes out of the global layer
  puppet,  ///< any other Puppet::Error: reported only when it comes out of the environment or module layer
  ruby,    ///< anything else: never reported
};

struct PuppetOrigin {
  PuppetClass puppet_class;
  /// The report's last line, where our message is worded otherwise.
  std::string report;
};

/// An error that Puppet raises in another way than is usual for its kind.
template <class Base>
class RaisedAs : public Base, public PuppetOrigin {
 public:
  RaisedAs(PuppetClass raised_as, std::string message, Position position = {}, std::string reported = {})
      : Base(std::move(message), std::move(position)), PuppetOrigin{raised_as, std::move(reported)} {}
};

inline PuppetClass puppet_class_of(const Error& error) {
  if (const auto* origin = dynamic_cast<const PuppetOrigin*>(&error)) return origin->puppet_class;
  switch (error.kind()) {
    case ErrorKind::lookup:
    case ErrorKind::interpolation:
    case ErrorKind::not_found: return PuppetClass::lookup;
    case ErrorKind::config:
    case ErrorKind::backend:
    case ErrorKind::merge:
    case ErrorKind::type: return PuppetClass::puppet;
    default: return PuppetClass::ruby;
  }
}

}  // namespace hierax
