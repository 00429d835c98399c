#pragma once

#include <string>
#include <string_view>

namespace hierax::harness {

/// Sorts one of Puppet's messages into usage, facts, config, data, interpolation, merge, type, key or other. The
/// message decides, as Puppet wraps most exceptions in one class, and a plain `puppet lookup` shows nothing else.
std::string classify_puppet_error(std::string_view message);

/// Whether an error of ours, named by its ErrorKind or "argument", is what Puppet's error of that kind is.
/// "other", which is mostly Ruby's own exceptions, accepts any.
bool error_kind_accepts(std::string_view puppet_kind, std::string_view our_kind);

}  // namespace hierax::harness
