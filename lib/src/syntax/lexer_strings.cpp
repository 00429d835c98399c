// The lexer's part for quoted strings, their interpolations, and heredocs.
#include <algorithm>
#include <optional>
#include <utility>

#include "ruby/number.h"
#include "support/cursor.h"
#include "support/limit_error.h"
#include "support/stack.h"
#include "support/text.h"
#include "support/utf8.h"
#include "syntax/lexer.h"

namespace hierax::syntax {
namespace {

constexpr std::string_view spaces_and_tabs = " \t";

// The code of "XXXX" or "{X...}", which follows "\u".
std::optional<char32_t> take_unicode_escape(Cursor& text) {
  Cursor ahead = text;
  const bool braced = ahead.take('{');
  const std::string_view digits = ahead.take_run(hex_digits, braced ? 6 : 4);
  if (braced ? digits.empty() || !ahead.take('}') : digits.size() != 4) return std::nullopt;
  text = ahead;
  return static_cast<char32_t>(ruby::parse_integer(digits, 16)->as_integer());
}

// A backslash before anything but the `escapes` stays. A line feed among them joins lines.
std::string unescape(std::string_view raw, std::string_view escapes) {
  std::string result;
  for (Cursor text(raw); result += text.take_until('\\'), text.take('\\');) {
    if (is_one_of('\n', escapes) && (text.take('\n') || text.take("\r\n"))) continue;
    const std::string_view letter = text.take_bytes(1);
    const bool is_escape = !letter.empty() && is_one_of(letter.front(), escapes);
    if (is_escape && letter != "u") {
      const std::size_t control = std::string_view("rnts").find(letter);
      result += control != std::string_view::npos ? "\r\n\t "[control] : letter.front();
    } else if (const auto code = is_escape ? take_unicode_escape(text) : std::nullopt) {
      append_utf8(result, *code);
    } else {
      result.append("\\").append(letter);
    }
  }
  return result;
}

// Removes the blanks at the end of the text, and returns them.
std::string_view take_last_blanks(std::string_view& text) {
  const std::string_view blanks = text.substr(text.find_last_not_of(spaces_and_tabs) + 1);
  text.remove_suffix(blanks.size());
  return blanks;
}

bool take_last(std::string_view& text, std::string_view suffix) {
  if (!text.ends_with(suffix)) return false;
  text.remove_suffix(suffix.size());
  return true;
}

struct EndLine {
  std::string_view margin;
  bool trims_break = false;
};

// Any line that ends with the tag ends the heredoc, whatever stands before.
std::optional<EndLine> read_end_line(std::string_view line, std::string_view tag) {
  take_last(line, "\n");
  take_last(line, "\r");
  take_last_blanks(line);
  if (!take_last(line, tag)) return std::nullopt;
  EndLine end;
  take_last_blanks(line);
  end.trims_break = take_last(line, "-");
  take_last_blanks(line);
  if (take_last(line, "|")) end.margin = take_last_blanks(line);
  return end;
}

std::string heredoc_escapes(std::string_view letters, std::size_t offset) {
  constexpr std::string_view all = "trnsuL$";
  std::string escapes = "\\";
  for (const char letter : letters.empty() ? all : letters) {
    if (!is_one_of(letter, all) || std::ranges::count(letters, letter) > 1) {
      throw Fault{offset, fmt::format("a heredoc's escapes must be among '{}', each at most once", all)};
    }
    escapes += letter == 'L' ? '\n' : letter;
  }
  return escapes;
}

}  // namespace

void Lexer::read_single_quoted() {
  const std::size_t begin = at_;
  // Puppet takes the second of three quotes in a row for text.
  std::size_t end = begin + (peek(1) == '\'' && peek(2) == '\'' ? 2 : 1);
  bool has_escapes = false;
  for (; end < text_.size() && text_[end] != '\''; ++end) {
    if (text_[end] != '\\') continue;
    has_escapes = true;
    ++end;
  }
  if (end >= text_.size()) throw Fault{begin, "the closing ' is missing"};
  at_ = end + 1;
  const std::string_view raw = text_.substr(begin + 1, end - begin - 1);
  add(Symbol::string, begin, has_escapes ? tree_.keep(unescape(raw, "\\'")) : raw);
}

void Lexer::read_quoted(const Quoting& quoting, std::size_t begin) {
  for (bool is_first = true;; is_first = false) {
    const std::size_t part_begin = is_first ? begin : at_;
    const std::string_view part = read_string_part(quoting, begin);
    if (peek() != '$') {
      if (!quoting.is_heredoc) ++at_;
      return add(is_first ? Symbol::string : Symbol::string_end, part_begin, part);
    }
    add(is_first ? Symbol::string_start : Symbol::string_middle, part_begin, part);
    if (peek(1) == '{') {
      read_interpolation();
    } else {
      read_next();
    }
  }
}

// Reads up to the end of the string or the next interpolation.
std::string_view Lexer::read_string_part(const Quoting& quoting, std::size_t begin) {
  const std::size_t start = at_;
  // Puppet takes a quote at the very start of a part for text, if another quote or a `$` follows it.
  if (peek() == '"' && (peek(1) == '"' || peek(1) == '$')) ++at_;
  bool has_escapes = false;
  for (; at_ < text_.size(); ++at_) {
    const char byte = text_[at_];
    if (byte == '"' && !quoting.is_heredoc) break;
    if (byte == '$' && quoting.interpolates &&
        (peek(1) == '{' || is_word_byte(peek(1)) || (peek(1) == ':' && peek(2) == ':' && is_word_byte(peek(3))))) {
      break;
    }
    if (byte != '\\' || quoting.escapes.empty()) continue;
    has_escapes = true;
    if (at_ + 1 < text_.size() && is_one_of(peek(1), quoting.escapes)) {
      ++at_;
    } else if (!quoting.is_heredoc && !text_.substr(at_ + 1).starts_with("\r\n")) {
      tree_.note_unknown_escape();
    }
  }
  if (at_ == text_.size() && !quoting.is_heredoc) throw Fault{begin, "the closing \" is missing"};
  const std::string_view raw = text_.substr(start, at_ - start);
  if (!has_escapes) return raw;
  const std::string part = unescape(raw, quoting.escapes);
  if (!is_valid_utf8(part)) throw Fault{begin, "a \\u escape names no character"};
  return tree_.keep(part);
}

void Lexer::read_interpolation() {
  check_stack_room();
  if (++open_strings_ > limits_.nesting) {
    throw limit_error("strings are nested too deeply", limits_, &Limits::nesting, {tree_.path()});
  }
  const std::size_t first = tokens_.size();
  const std::ptrdiff_t outer_braces = open_braces_++;
  at_ += 2;
  while (at_ < text_.size() && open_braces_ != outer_braces) read_next();
  --open_strings_;
  if (open_braces_ != outer_braces) return;
  tokens_.pop_back();

  // In `${name}`, `${name[0]}` and `${name.size}`, the word is a variable.
  if (first == tokens_.size()) return;
  const Symbol next = first + 1 < tokens_.size() ? tokens_[first + 1].symbol : Symbol::end;
  if (next != Symbol::end && next != Symbol::dot && next != Symbol::left_bracket) return;
  Symbol& symbol = tokens_[first].symbol;
  if (symbol == Symbol::boolean) throw Fault{tokens_[first].begin, "true and false cannot be interpolated by name"};
  if (symbol == Symbol::name || symbol == Symbol::word || symbol == Symbol::number || is_keyword(symbol)) {
    symbol = Symbol::variable;
  }
}

// `@("TAG":syntax/escapes)`
void Lexer::read_heredoc() {
  const std::size_t begin = at_;
  Cursor header(text_.substr(at_ + 2));
  const auto take_while = [&](auto test) {
    return header.take_bytes(
        static_cast<std::size_t>(std::ranges::find_if_not(header.rest(), test) - header.rest().begin()));
  };
  std::string_view tag = trim(take_while([](char byte) { return !is_one_of(byte, ":/\r\n)"); }));
  const bool interpolates = tag.size() >= 2 && tag.starts_with('"') && tag.ends_with('"');
  if (interpolates) tag = trim(tag.substr(1, tag.size() - 2));

  std::string_view syntax;
  bool is_valid = !tag.empty();
  if (header.take(':')) {
    header.take_run(spaces_and_tabs);
    syntax = take_while([](char byte) { return is_word_byte(byte) || byte == '+'; });
    is_valid = is_valid && syntax.size() >= 2 && is_name(syntax.substr(0, 1));
    header.take_run(spaces_and_tabs);
  }
  std::string escapes;
  if (header.take('/')) {
    escapes = heredoc_escapes(take_while([](char byte) { return is_word_byte(byte) || byte == '$'; }), begin);
    header.take_run(spaces_and_tabs);
  }
  if (!is_valid || !header.take(')')) throw Fault{begin, "a heredoc must start with @(TAG[:syntax][/escapes])"};
  at_ = text_.size() - header.rest().size();
  add(Symbol::heredoc, begin, syntax);
  read_heredoc_text(tag, {.escapes = escapes, .interpolates = interpolates, .is_heredoc = true});
}

void Lexer::read_heredoc_text(std::string_view tag, const Quoting& quoting) {
  std::size_t next = after_heredoc_ != 0 ? after_heredoc_ : std::min(text_.find('\n', at_), text_.size() - 1) + 1;
  const std::size_t start = next;
  std::vector<std::string_view> lines;
  std::optional<EndLine> end;
  while (!end) {
    if (next == text_.size()) throw Fault{tokens_.back().begin, fmt::format("no line ends the heredoc '{}'", tag)};
    const std::string_view line = text_.substr(next, std::min(text_.find('\n', next), text_.size() - 1) + 1 - next);
    next += line.size();
    end = read_end_line(line, tag);
    if (!end) lines.push_back(line);
  }
  after_heredoc_ = next;

  // Each line's offset in the text without margins, and in the source.
  std::vector<std::pair<std::size_t, std::size_t>> offsets{{0, start}};
  std::string joined;
  for (std::string_view line : lines) {
    if (line.starts_with(end->margin)) line.remove_prefix(end->margin.size());
    offsets.emplace_back(joined.size(), line.data() - text_.data());
    joined += line;
  }
  std::string_view body = tree_.keep(joined);
  if (end->trims_break && take_last(body, "\n")) take_last(body, "\r");
  const auto in_source = [&](std::size_t offset) {
    const auto line = std::ranges::upper_bound(offsets, offset, {}, [](const auto& pair) { return pair.first; }) - 1;
    return static_cast<std::uint32_t>(line->second + offset - line->first);
  };

  const std::size_t first = tokens_.size();
  Lexer inner(body, tree_, limits_, tokens_);
  inner.open_strings_ = open_strings_;
  try {
    inner.read_quoted(quoting, 0);
  } catch (Fault& fault) {
    tokens_.resize(first);
    fault.offset = in_source(fault.offset);
    throw;
  }
  for (Token& token : std::span(tokens_).subspan(first)) {
    token.begin = in_source(token.begin);
    token.end = in_source(token.end);
  }
}

}  // namespace hierax::syntax
