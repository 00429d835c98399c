// Bounds on the time and memory that a site's files can make hierax spend.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace hierax {

/// Bounds on what input may cost. The defaults are far above real data. Going past one throws LimitError.
struct Limits {
  /// Bytes in one file, or in one decrypted file.
  std::uint64_t file_size = 64U << 20U;
  /// Levels of arrays and hashes in a file or an interpolated value. At most 5,000.
  std::uint64_t nesting = 500;
  /// Values that the aliases of one YAML document stand for.
  std::uint64_t yaml_alias_nodes = 1'000'000;
  /// Patterns that the braces of one glob expand to.
  std::uint64_t glob_patterns = 10'000;
  /// Values plus bytes of text that one HOCON substitution inserts.
  std::uint64_t hocon_substitution_size = 4U << 20U;
  /// Values plus bytes of text that interpolation adds to one value.
  std::uint64_t interpolated_size = 16U << 20U;
  /// Elements or padding that one `convert_to` creates, as an Array made of an Integer or a format's width does.
  std::uint64_t converted_size = 1'000'000;
  /// Hops in a chain of `%{lookup()}` or `%{alias()}`. Puppet's stack ends at 166.
  std::uint64_t lookup_chain = 200;
  /// Steps that the costly regular expression searches of one lookup, or of one node of a fleet, take together.
  std::uint64_t regex_retries = 10'000'000;
  /// Values and keys in one YAML or JSON file.
  std::uint64_t file_values = 3'000'000;
  /// Tokens in one HCL file, or in one HOCON file with its includes.
  std::uint64_t file_tokens = 1'000'000;
  /// `%TAG` directives in one YAML file.
  std::uint64_t yaml_tag_directives = 100;
  /// Values plus bytes of text in all the answers for one node of a fleet.
  std::uint64_t node_answers_size = 64U << 20U;

  /// The name of each member above, in that order.
  static std::vector<std::string> names();

  /// Sets the member of that name. Throws ArgumentError, listing the names, if there is none.
  void set(std::string_view name, std::uint64_t bound);

  friend bool operator==(const Limits&, const Limits&) = default;
};

}  // namespace hierax
