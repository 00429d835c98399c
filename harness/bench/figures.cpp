#include "bench/figures.h"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <sstream>

#include "support/text.h"
#include "support/utf8.h"

namespace hierax::harness {
namespace {

std::string three_digits(double number) {
  return fixed_text(number, number >= 99.95 ? 0 : number >= 9.995 ? 1 : 2);
}

bool holds_figures(std::size_t column, const Table& table) {
  return column != 0 && column + 1 != table.front().size();
}

}  // namespace

std::string fixed_text(double number, int decimals) {
  std::ostringstream text;
  text << std::fixed << std::setprecision(decimals) << number;
  return text.str();
}

std::string count_text(double count) {
  std::string digits = fixed_text(count, 0);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

std::string seconds_text(double seconds) {
  for (const auto& [unit, name] : {std::pair{1e-9, "ns"}, std::pair{1e-6, "us"}, std::pair{1e-3, "ms"}}) {
    if (seconds / unit < 999.5) return fmt::format("{} {}", three_digits(seconds / unit), name);
  }
  return three_digits(seconds) + " s";
}

std::string bytes_text(double bytes) {
  return three_digits(bytes / 1e6) + " MB";
}

std::string change_text(double fraction) {
  const std::string size = fixed_text(std::abs(fraction) * 100, 1);
  return fmt::format("{}{}%", size == "0.0" ? "" : fraction > 0 ? "+" : "-", size);
}

std::string text_table(const Table& table) {
  std::vector<std::size_t> widths(table.front().size());
  for (const auto& row : table) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], utf8_length(one_line(row[column])));
    }
  }
  std::string text;
  for (const auto& row : table) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string cell = one_line(row[column]);
      text += holds_figures(column, table) ? fmt::format("{:>{}}  ", cell, widths[column])
                                           : fmt::format("{:<{}}  ", cell, widths[column]);
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return printable(text);
}

std::string markdown_table(const Table& table) {
  std::string text;
  for (const auto& row : table) {
    for (const std::string& cell : row) text += fmt::format("| {} ", escape_markdown(cell));
    text += "|\n";
    if (&row != &table.front()) continue;
    for (std::size_t column = 0; column < row.size(); ++column) {
      text += holds_figures(column, table) ? "| ---: " : "| --- ";
    }
    text += "|\n";
  }
  return text;
}

std::string escape_markdown(std::string_view text) {
  constexpr std::string_view special = "\\`*_[]<>|&~$#@";
  std::string escaped;
  for (const char character : one_line(text)) {
    if (special.find(character) != std::string_view::npos) escaped += '\\';
    escaped += character;
  }
  return escaped;
}

}  // namespace hierax::harness
