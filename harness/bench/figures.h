// Writes measurements as text and as tables.
#pragma once

#include <string>
#include <vector>

namespace hierax::harness {

/// "1,234,567"
std::string count_text(double count);
/// Three significant digits: "12.3 ms".
std::string seconds_text(double seconds);
/// "12.3 MB", of a million bytes.
std::string bytes_text(double bytes);
/// "+3.2%" for 0.032.
std::string change_text(double fraction);
std::string fixed_text(double number, int decimals);

/// Rows of cells under a row of headings. The first and the last column hold words, and the others figures.
using Table = std::vector<std::vector<std::string>>;

std::string text_table(const Table& table);
std::string markdown_table(const Table& table);

/// Text that Markdown shows as it is, on one line.
std::string escape_markdown(std::string_view text);

}  // namespace hierax::harness
