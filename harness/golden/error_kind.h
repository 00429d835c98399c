// Gives each of Puppet's errors a cause, and says which errors of ours have the same one.
#pragma once

#include <string>
#include <string_view>

namespace hierax::harness {

/// The cause of one of Puppet's errors, such as "undefined-variable", or "" if the message is not one that we know.
/// Only the message can tell: Puppet wraps most exceptions in one class, and `puppet lookup` shows nothing else.
std::string classify_puppet_error(std::string_view message);

/// Whether our errors can be held to this cause. They cannot to "", nor to the "other" of a golden of format 1.
bool is_known_cause(std::string_view cause);

/// Whether an error of ours has that cause. `our_kind` is the name of its ErrorKind, or "argument".
bool error_kind_accepts(std::string_view cause, std::string_view our_kind, std::string_view our_message);

}  // namespace hierax::harness
