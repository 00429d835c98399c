// Shows how two answers differ.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "golden/answer.h"

namespace hierax::harness {

struct DifferenceLine {
  /// ' ' in both, '-' only in the first, '+' only in the second.
  char side;
  std::string text;
};

/// Two answers line by line, with control characters escaped. A long value gets a line for each element.
std::vector<DifferenceLine> compare_answers(const Answer& first, const Answer& second);

/// Whether the line differs, or is within a few lines of one that does.
bool is_near_difference(const std::vector<DifferenceLine>& lines, std::size_t index);

/// The lines that differ and a few around them, each after `indent`.
std::string difference_text(const Answer& first, const Answer& second, std::string_view indent);

/// `describe`, safe for a terminal, with `indent` before each line but the first.
std::string indented_description(const Answer& answer, std::string_view indent);

/// Such as "a, b, c, d, e and 12 more".
std::string some_of(std::vector<std::string> names);

}  // namespace hierax::harness
