// The line of a file that a finding is about, and the mark under its fault.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "fleet/check/inventory/inventory.h"
#include "fleet/check/inventory/key_set.h"

namespace hierax::fleet::lint {

/// Gives a line only if it is proven to hold no secret. It keeps the last file, so ask in the order of the files.
class SourceLines {
 public:
  SourceLines(const Inventory& inventory, const KeySet& sensitive_keys)
      : inventory_(inventory), sensitive_keys_(sensitive_keys) {}

  /// `position` has an absolute path. Empty for a line that is withheld.
  std::string at(const Position& position);

 private:
  void open(const std::string& path);
  void withhold_secrets(std::string_view text);

  const Inventory& inventory_;
  const KeySet& sensitive_keys_;
  std::string path_;
  std::vector<std::string> lines_;
};

/// A line as it is shown, cut to a terminal's width, and what goes under it.
struct MarkedLine {
  std::string text;
  std::string mark;
};

/// The mark starts at `column`, which counts characters from 1, and runs to the end of that word or quoted string.
MarkedLine marked(std::string_view line, int column);

}  // namespace hierax::fleet::lint
