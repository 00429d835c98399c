#pragma once

#include <string>

#include "hierax/value.h"

namespace hierax {

/// The report of `puppet lookup --explain`: each place consulted, each merge and each interpolation.
struct Explanation {
  /// The indented text.
  std::string text;
  /// The same as a tree, keyed as `--explain --render-as json` keys it.
  Value tree;
};

}  // namespace hierax
