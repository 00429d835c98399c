// The YAML tags that mean something to Puppet.
#pragma once

#include <string_view>

namespace hierax::formats {

inline constexpr std::string_view yaml_string_tag = "tag:yaml.org,2002:str";

/// What a tag makes Psych's `safe_load` do with a node. It ignores the tags that it does not know, and many that YAML
/// defines: `!!int "abc"` is a string, and `!vault "12"` is an integer.
enum class TagMeaning {
  none,
  string,
  binary,
  floating,
  symbol,
  class_name,
  encoding,
  ordered_map,
  hash_with_variables,
  forbidden,  ///< it builds an object of a class that Puppet does not permit
};

/// Whether Ruby 3.3 knows an encoding by that name, in any case.
bool is_encoding_name(std::string_view name);

TagMeaning meaning_of_scalar_tag(std::string_view tag);
TagMeaning meaning_of_sequence_tag(std::string_view tag);
TagMeaning meaning_of_mapping_tag(std::string_view tag);

}  // namespace hierax::formats
