// A hierarchy's path read backwards: which values of its variables make it name a given file.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hierax/resolver.h"

namespace hierax::fleet {

/// The text of each variable, by its name without a leading "::", such as "facts.os.family".
using Bindings = std::map<std::string, std::string>;

enum class Fit : std::uint8_t {
  close,  ///< Each variable stands for a name or a part of one.
  loose,  ///< A variable may also be empty, or hold slashes unless it is a host's name or the like.
};

/// One absolute path or glob, with `%{...}` in it.
class PathPattern {
 public:
  /// Those of a level, from its datadir as written and as the node has it. Braces in a glob give several.
  static std::vector<PathPattern> of(const Level& level);
  /// The same, from any folder.
  static std::vector<PathPattern> from_any_folder(const Level& level);

  /// Where there are several answers, earlier variables get the shorter texts.
  std::optional<Bindings> match(std::string_view file, Fit fit) const;
  /// The folder that holds every file that matches.
  std::string fixed_folder() const;
  /// How many characters are plain text. Of two patterns that match a file, the one with more says more about it.
  std::size_t fixed_size() const;

 private:
  struct Token {
    enum class Kind : std::uint8_t { text, variable, any_text, one_character, any_folders };

    Kind kind;
    /// The text, the variable's name, or the wildcard for one character.
    std::string text;
  };
  class Reader;
  class Matcher;

  std::vector<Token> tokens_;
};

}  // namespace hierax::fleet
