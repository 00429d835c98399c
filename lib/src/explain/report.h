// The steps of a lookup as a tree, and the two forms in which an explanation is printed.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hierax/limits.h"
#include "lookup/observer.h"

namespace hierax::explain {

/// A step of a lookup as it turned out. The root is no step, and has only branches and notes.
struct Branch {
  lookup::Step step;
  std::optional<lookup::Event> event;
  std::optional<std::string> key;
  Value value;
  std::vector<std::string> notes;
  std::vector<Branch> branches;
};

/// The report as `puppet lookup --explain` prints it. Throws LimitError if it is longer than `limits.file_size`.
std::string to_text(const Branch& root, const Limits& limits);

/// The report as `--explain --render-as json` structures it.
Value to_tree(const Branch& root);

}  // namespace hierax::explain
