#include "formats/jruby/words.h"

#include <algorithm>

#include "support/utf8.h"

namespace hierax::formats::jruby {
namespace {

constexpr std::string_view flow_indicators = ",[]{}";

char32_t read_hexadecimal(Text& text, std::size_t digits) {
  for (std::size_t ahead = 0; ahead < digits; ++ahead) {
    if (!text.is_at("0123456789abcdefABCDEF", ahead)) text.fail("an escape lacks a hexadecimal digit");
  }
  return static_cast<char32_t>(std::stoul(text.take(digits), nullptr, 16));
}

std::size_t skip_indented_breaks(Text& text, int indent) {
  for (std::size_t breaks = 0;; ++breaks) {
    while (text.column() < indent && text.peek() == ' ') text.skip();
    if (!text.take_break()) return breaks;
  }
}

struct BlockHeader {
  char32_t chomping = 0;
  int increment = 0;
};

BlockHeader read_block_header(Text& text) {
  BlockHeader header;
  for (text.skip(); !text.ends_line() && text.peek() != ' '; text.skip()) {
    if (header.chomping == 0 && text.is_at("+-")) {
      header.chomping = text.peek();
    } else if (header.increment == 0 && text.is_at("123456789")) {
      header.increment = static_cast<int>(text.peek() - '0');
    } else {
      text.fail(text.peek() == '\t' ? "a tab cannot follow '|' or '>'" : "a block scalar's header is malformed");
    }
  }
  read_end_of_line(text);
  return header;
}

std::size_t skip_breaks_in_quotes(Text& text) {
  for (std::size_t breaks = 0;; ++breaks) {
    if (text.is_at_document_marker()) text.fail("a document starts or ends inside quotes");
    text.take_run(" \t");
    if (!text.take_break()) return breaks;
  }
}

void read_escape(Text& text, std::u32string& value) {
  constexpr std::string_view letters = "0abtnvfre \"/\\N_";
  constexpr std::u32string_view meanings(U"\0\a\b\t\n\v\f\r\x1B \"/\\\x85\xA0", letters.size());
  text.skip();
  if (text.is_at(letters)) {
    value += meanings[letters.find(text.take(1))];
  } else if (text.is_at("xuU")) {
    const std::string letter = text.take(1);
    value += read_hexadecimal(text, letter == "x" ? 2 : letter == "u" ? 4 : 8);
    if (value.back() > 0x10FFFF) text.fail("an escape is beyond Unicode");
  } else if (text.take_break()) {
    value.append(skip_breaks_in_quotes(text), '\n');
  } else {
    text.fail("found an unknown escape");
  }
}

// A Java string is UTF-16, so two escapes may make one character. JRuby drops all from a half without its other half.
std::string from_java_string(const std::u32string& value) {
  std::string bytes;
  for (std::size_t at = 0; at < value.size(); ++at) {
    char32_t code = value[at];
    if ((code >> 10U) == 0x36 && at + 1 < value.size() && (value[at + 1] >> 10U) == 0x37) {
      code = 0x10000 + ((code & 0x3FFU) << 10U) + (value[++at] & 0x3FFU);
    }
    if (!is_scalar_value(code)) break;
    append_utf8(bytes, code);
  }
  return bytes;
}

// What joins two words of a plain scalar. Empty if the scalar cannot go on. A tab does not indent the next line.
std::string read_plain_gap(Text& text, bool& ends_line) {
  std::string blanks = text.take_run(" \t");
  ends_line = text.take_break();
  if (!ends_line) return blanks;
  for (std::size_t breaks = 0;; ++breaks) {
    if (text.is_at_three('-') || (text.is_at_three('.') && text.ends_word(3))) return "";
    text.take_run(" ");
    if (!text.take_break()) return breaks == 0 ? " " : std::string(breaks, '\n');
  }
}

std::string read_tag_handle(Text& text) {
  if (text.peek() != '!') text.fail("a tag handle must start with '!'");
  std::string handle = text.take(1);
  if (text.peek() == ' ') return handle;
  handle += text.take_run(name_characters);
  if (text.peek() != '!') text.fail("a tag handle must end with '!'");
  return handle + text.take(1);
}

std::string read_uri(Text& text, bool takes_brackets) {
  std::string uri;
  while (text.is_at(name_characters) || text.is_at(";/?:@&=+$.!~*'()%") || (takes_brackets && text.is_at(",[]"))) {
    const std::string character = text.take(1);
    uri += character == "%" ? static_cast<char>(read_hexadecimal(text, 2)) : character.front();
  }
  if (uri.empty() || !is_valid_utf8(uri)) text.fail("a tag is malformed");
  return uri;
}

void require_end_of_tag(const Text& text) {
  if (!text.ends_line() && text.peek() != ' ') text.fail("a tag must be followed by a space");
}

}  // namespace

std::string read_block_scalar(Text& text, int indent) {
  const bool is_folded = text.peek() == '>';
  const BlockHeader header = read_block_header(text);
  int margin = std::max(indent + 1, 1);
  std::size_t breaks = 0;
  if (header.increment != 0) {
    margin += header.increment - 1;
    breaks = skip_indented_breaks(text, margin);
  }
  while (header.increment == 0 && text.is_at(" \r\n")) {
    text.take_run(" ");
    margin = std::max(margin, text.column());
    if (text.is_at("\r\n") && text.take_break()) ++breaks;
  }
  if (text.column() < margin && text.column() != indent) {
    text.fail("a block scalar is empty, or starts with a blank line that is longer than its indentation");
  }
  std::string value;
  bool ended_line = false;
  bool last_may_fold = false;
  while (text.column() == margin && text.peek() != 0) {
    const bool may_fold = is_folded && !text.is_at(" \t");
    if (last_may_fold && may_fold) {
      if (breaks == 0) value += ' ';
    } else if (ended_line) {
      value += '\n';
    }
    value.append(breaks, '\n').append(text.take_rest_of_line());
    last_may_fold = may_fold;
    ended_line = text.take_break();
    breaks = skip_indented_breaks(text, margin);
  }
  if (ended_line && header.chomping != '-') value += '\n';
  return header.chomping == '+' ? value.append(breaks, '\n') : value;
}

std::string read_quoted_scalar(Text& text) {
  const Mark start = text.mark();
  const char32_t quote = text.peek();
  std::u32string value;
  for (text.skip(); text.peek() != quote || (quote == '\'' && text.peek(1) == quote);) {
    if (text.peek() == 0) text.fail_at(start, "a quote is not closed");
    if (text.ends_word()) {
      const std::string blanks = text.take_run(" \t");
      if (!text.take_break()) {
        value.append(blanks.begin(), blanks.end());
        continue;
      }
      const std::size_t breaks = skip_breaks_in_quotes(text);
      value.append(std::max<std::size_t>(breaks, 1), breaks == 0 ? ' ' : '\n');
    } else if (quote == '"' && text.peek() == '\\') {
      read_escape(text, value);
    } else {
      value += text.peek();
      text.skip(text.peek() == quote ? 2 : 1);
    }
  }
  text.skip();
  return from_java_string(value);
}

PlainScalar read_plain_scalar(Text& text, int indent, bool in_flow) {
  const auto separates = [&](std::size_t ahead) {
    return text.ends_word(ahead) || (in_flow && text.is_at(flow_indicators, ahead));
  };
  PlainScalar scalar;
  std::string gap;
  do {
    std::size_t size = 0;
    while (!separates(size) && (text.peek(size) != ':' || !separates(size + 1))) ++size;
    if (size == 0) break;
    scalar.value += gap + text.take(size);
    gap = read_plain_gap(text, scalar.ends_line);
  } while (!gap.empty() && text.peek() != '#' && (in_flow || text.column() > indent));
  return scalar;
}

std::string read_anchor(Text& text) {
  text.skip();
  std::size_t size = 0;
  while (!text.ends_word(size) && !text.is_at(",[]{}/.*&", size)) ++size;
  if (size == 0 || !(text.ends_word(size) || text.is_at(",]}", size))) text.fail("an anchor's name is malformed");
  return text.take(size);
}

Tag read_tag(Text& text) {
  Tag tag;
  if (text.peek(1) == '<') {
    text.skip(2);
    tag.suffix = read_uri(text, true);
    if (text.peek() != '>') text.fail("a tag lacks its '>'");
    text.skip();
  } else if (text.ends_word(1)) {
    tag.suffix = text.take(1);
  } else {
    std::size_t ahead = 1;
    while (!text.ends_line(ahead) && !text.is_at(" !", ahead)) ++ahead;
    tag.handle = text.peek(ahead) == '!' ? read_tag_handle(text) : text.take(1);
    tag.suffix = read_uri(text, false);
  }
  require_end_of_tag(text);
  return tag;
}

Tag read_tag_directive(Text& text) {
  Tag tag{read_tag_handle(text), ""};
  if (text.take_run(" ").empty()) text.fail("a tag handle must be followed by a space");
  tag.suffix = read_uri(text, true);
  require_end_of_tag(text);
  return tag;
}

void read_end_of_line(Text& text) {
  text.take_run(" ");
  if (text.peek() == '#') text.take_rest_of_line();
  if (!text.take_break() && text.peek() != 0) text.fail("only spaces and a comment may end this line");
}

}  // namespace hierax::formats::jruby
