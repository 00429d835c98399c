// The functions that only compute a value from their arguments: Puppet's own, and some of puppetlabs-stdlib's.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "hierax/value.h"
#include "manifests/code.h"

namespace hierax::manifests {

struct PureFunction {
  std::string_view name;
  std::size_t fewest_arguments;
  std::size_t most_arguments;
  /// It may throw ArgumentError or LookupError for arguments that it does not know how to handle.
  Value (*compute)(const Array& arguments, const Code& code);
  /// Otherwise it is called only with plain values.
  bool takes_unknowns = false;

  /// Unknown for any arguments that Puppet would refuse, or of whose result we are not sure.
  Value call(const Array& arguments, const Code& code) const;
};

/// Null if we do not have the function.
const PureFunction* find_pure_function(std::string_view name);
/// Whether Puppet itself has a function of that name, so that no module can supply it.
bool is_core_function(std::string_view name);

/// `dig(value, *keys)`, and `get(value, dotted_keys)` without a default.
Value dig(const Value& value, std::span<const Value> keys);
Value dig_dotted(const Value& value, std::string_view keys);

/// The part of the functions that is about strings.
std::span<const PureFunction> text_functions();

}  // namespace hierax::manifests
