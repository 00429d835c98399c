// How an explanation or a trace follows a lookup.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "hierax/resolver.h"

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
  /// For a search: `lookup_options` make the result Sensitive. For an interpolation: the string was decrypted.
  bool is_secret = false;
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

/// Follows the one lookup algorithm as it runs.
class Observer {
 public:
  virtual ~Observer() = default;

  /// Describing steps is slow, so only an observer that says yes gets the next four calls.
  virtual bool follows_steps() const { return false; }
  /// Events and notes belong to the innermost open step.
  virtual void enter(Step&& /*step*/) {}
  virtual void leave() noexcept {}
  virtual void report(Event /*event*/, std::string_view /*key*/, const Value& /*value*/) {}
  virtual void note(std::string&& /*text*/) {}

  /// These tell what the answer depends on. The search for `lookup_options` is left out.
  virtual void on_key(std::string_view /*root*/) {}
  virtual void on_variable(std::string_view /*expression*/) {}
  virtual void on_source(Source&& /*source*/) {}
  virtual void on_warning(const Warning& /*warning*/) {}
};

}  // namespace hierax::lookup
