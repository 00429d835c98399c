#include "golden/error_kind.h"

#include <algorithm>
#include <vector>

namespace hierax::harness {
namespace {

struct KindOfError {
  std::string_view name;
  std::vector<std::string_view> phrases;
  /// Several where the same fault may be in hiera.yaml, in data or in the caller's arguments.
  std::vector<std::string_view> ours;
};

// The first match wins, so a kind whose messages quote other messages comes early.
const std::vector<KindOfError>& kinds_of_error() {
  static const std::vector<KindOfError> kinds{
      {"type",
       {"The convert_to lookup_option", "Invalid data type in lookup_options", "Found value has wrong type",
        "Default value has wrong type", "hash has wrong type", "default block has wrong type"},
       {"type"}},
      {"usage",
       {"The --merge option only accepts", "only available with '--merge deep'", "No keys were given",
        "Unknown rendering format", "invalid option:", "ambiguous option:", "missing argument:"},
       {"argument"}},
      {"facts", {"given via the --facts flag", "No facts available"}, {"facts"}},
      {"config",
       {"The Lookup Configuration at", "defined more than once", "must be defined in hierarchy",
        "can be defined in hierarchy", "can be defined in defaults", "hiera.yaml version", "is reserved by Puppet",
        "is only allowed in the", "Could not find a directory environment"},
       {"config"}},
      {"data",
       {"Unable to parse", "does not contain a valid yaml hash", "expects Puppet::LookupValue",
        "hiera-eyaml backend error"},
       {"backend"}},
      {"interpolation",
       {"Undefined variable", "Unknown interpolation method", "'alias' interpolation is only permitted",
        "Recursive lookup detected", "Interpolation using method syntax"},
       {"interpolation", "config"}},
      {"merge",
       {"of the merge has wrong type", "Unknown merge strategy", "The hash given as 'merge'", "The merge options"},
       {"merge", "argument"}},
      {"key", {"Syntax error in key", "Data Provider type mismatch"}, {"lookup", "interpolation", "argument"}},
  };
  return kinds;
}

}  // namespace

std::string classify_puppet_error(std::string_view message) {
  for (const KindOfError& kind : kinds_of_error()) {
    const auto occurs = [&](std::string_view phrase) { return message.find(phrase) != std::string_view::npos; };
    if (std::ranges::any_of(kind.phrases, occurs)) return std::string(kind.name);
  }
  return "other";
}

bool error_kind_accepts(std::string_view puppet_kind, std::string_view our_kind) {
  const auto kind = std::ranges::find(kinds_of_error(), puppet_kind, &KindOfError::name);
  return kind == kinds_of_error().end() ? puppet_kind == "other" : std::ranges::count(kind->ours, our_kind) != 0;
}

}  // namespace hierax::harness
