// The format of puppet.conf and environment.conf.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace hierax::config {

struct SettingsFile {
  using Section = std::map<std::string, std::string, std::less<>>;
  /// What stands above the first heading belongs to "main". Of two equal names in a section, the first counts.
  std::map<std::string, Section> sections;
};

/// Throws ConfigError for a line that Puppet cannot read.
SettingsFile parse_settings_file(std::string_view text, const std::string& path);

/// How many ASCII letters, digits and underscores the text starts with. A setting's name is such a word.
std::size_t word_length(std::string_view text);
bool is_word(std::string_view text);

}  // namespace hierax::config
