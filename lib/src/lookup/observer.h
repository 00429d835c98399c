#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "hierax/value.h"

namespace hierax::lookup {

/// A part of a lookup, which may hold further parts.
struct Step {
  enum class Kind : std::uint8_t {
    search,         ///< name: the key
    invalid_key,    ///< name: the key
    merge_source,   ///< name: where the merge was chosen
    layer,          ///< name: its title; detail: its hiera.yaml; extra: its module's name, if any
    entry,          ///< name: its title
    path,           ///< name: the path; detail: as written
    uri,            ///< name: the URI; detail: as written
    module,         ///< name: a module without data
    merge,          ///< name: the strategy; extra: its options, if any
    interpolation,  ///< name: the string
    scope,          ///< name: a heading
    sub_key,        ///< name: the segments
    segment,
  };

  Kind kind;
  std::string name;
  std::string detail;
  Value extra;
};

/// How a step ended.
enum class Event : std::uint8_t {
  found,
  found_in_overrides,
  found_in_defaults,
  not_found,
  location_not_found,
  module_not_found,
  module_provider_not_found,
  result,
};

/// Follows the one lookup algorithm as it runs. Events and notes belong to the innermost open step.
class Observer {
 public:
  virtual ~Observer() = default;
  virtual void enter(Step step) = 0;
  virtual void leave() noexcept = 0;
  virtual void report(Event event, std::string_view key, const Value& value) = 0;
  virtual void note(std::string text) = 0;
};

}  // namespace hierax::lookup
