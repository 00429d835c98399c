#include "formats/jruby/scanner.h"

#include "formats/jruby/words.h"
#include "support/text.h"

namespace hierax::formats::jruby {

const Token& Scanner::peek() {
  while (tokens_.empty() || (!candidates_.empty() && candidates_.begin()->second.number == taken_)) scan();
  return tokens_.front();
}

Token Scanner::take() {
  peek();
  Token token = std::move(tokens_.front());
  tokens_.pop_front();
  ++taken_;
  return token;
}

void Scanner::scan() {
  if (text_.mark().index > most_characters) {
    text_.fail(fmt::format("the document is longer than {} characters", most_characters));
  }
  skip_to_token();
  drop_old_candidates();
  close_blocks(text_.column());
  if (!scan_between_documents() && !scan_indicator()) scan_content();
}

// A tab is not skipped here, which is why most tabs outside a scalar or a comment fail.
void Scanner::skip_to_token() {
  while (true) {
    while (text_.peek() == ' ') text_.skip();
    if (text_.peek() == '#') text_.take_rest_of_line();
    if (!text_.take_break()) return;
    if (!in_flow()) allows_key_ = true;
  }
}

bool Scanner::scan_between_documents() {
  const bool is_marker = text_.is_at_document_marker();
  if (text_.peek() != 0 && (text_.column() != 0 || (!is_marker && text_.peek() != '%'))) return false;
  close_blocks(-1);
  drop_candidate(flow_depth_);
  allows_key_ = false;
  if (is_marker) {
    add(text_.peek() == '-' ? Token::Kind::document_start : Token::Kind::document_end, 3);
  } else if (text_.peek() == '%') {
    scan_directive();
  } else {
    candidates_.clear();
    add(Token::Kind::end);
  }
  return true;
}

void Scanner::scan_directive() {
  Token token{Token::Kind::other_directive, text_.mark()};
  text_.skip();
  const std::string name = text_.take_run(name_characters);
  if (name.empty() || (text_.take_run(" ").empty() && !text_.ends_line())) text_.fail("a directive is malformed");
  if (name == "YAML") {
    token.kind = Token::Kind::version_directive;
    const bool is_known = text_.take(2) == "1." && !text_.take_run("0123456789").empty();
    if (!is_known || !text_.ends_word()) text_.fail("this is no version of YAML 1");
  } else if (name == "TAG") {
    Tag tag = read_tag_directive(text_);
    token = {Token::Kind::tag_directive, token.mark, std::move(tag.suffix), std::move(tag.handle)};
  } else {
    text_.take_rest_of_line();
  }
  read_end_of_line(text_);
  tokens_.push_back(std::move(token));
}

bool Scanner::scan_indicator() {
  const char32_t first = text_.peek();
  if (text_.is_at("[{")) {
    note_candidate();
    ++flow_depth_;
    allows_key_ = true;
    add(first == '[' ? Token::Kind::flow_sequence : Token::Kind::flow_mapping, 1);
  } else if (text_.is_at("]},")) {
    drop_candidate(flow_depth_);
    allows_key_ = first == ',';
    if (first != ',') --flow_depth_;
    add(first == ','   ? Token::Kind::comma
        : first == ']' ? Token::Kind::flow_sequence_end
                       : Token::Kind::flow_mapping_end,
        1);
  } else if (text_.is_at("-?") && text_.ends_word(1)) {
    if (!in_flow() && !allows_key_) text_.fail(first == '-' ? "a list cannot start here" : "a key cannot start here");
    open_block(first == '-' ? Token::Kind::block_sequence : Token::Kind::block_mapping, text_.mark(), tokens_.size());
    allows_key_ = first == '-' || !in_flow();
    drop_candidate(flow_depth_);
    add(first == '-' ? Token::Kind::dash : Token::Kind::key, 1);
  } else if (first == ':' && (in_flow() || text_.ends_word(1))) {
    scan_colon();
  } else {
    return false;
  }
  return true;
}

void Scanner::scan_colon() {
  if (const auto candidate = candidates_.extract(flow_depth_)) {
    const Candidate& key = candidate.mapped();
    const std::size_t place = key.number - taken_;
    tokens_.insert(tokens_.begin() + static_cast<std::ptrdiff_t>(place), {Token::Kind::key, key.mark});
    open_block(Token::Kind::block_mapping, key.mark, place);
    allows_key_ = false;
  } else {
    if (!in_flow() && !allows_key_) text_.fail("mapping values are not allowed here");
    open_block(Token::Kind::block_mapping, text_.mark(), tokens_.size());
    allows_key_ = !in_flow();
  }
  add(Token::Kind::value, 1);
}

void Scanner::scan_content() {
  const char32_t first = text_.peek();
  Token token{Token::Kind::scalar, text_.mark()};
  const bool is_block_scalar = text_.is_at("|>") && !in_flow();
  if (is_block_scalar) {
    drop_candidate(flow_depth_);
  } else {
    note_candidate();
  }
  allows_key_ = is_block_scalar;
  if (is_block_scalar) {
    token.style = first == '|' ? YamlEvent::Style::literal : YamlEvent::Style::folded;
    token.text = read_block_scalar(text_, indents_.back());
  } else if (text_.is_at("*&")) {
    token.kind = first == '*' ? Token::Kind::alias : Token::Kind::anchor;
    token.text = read_anchor(text_);
  } else if (first == '!') {
    Tag tag = read_tag(text_);
    token = {Token::Kind::tag, token.mark, std::move(tag.suffix), std::move(tag.handle)};
  } else if (text_.is_at("'\"")) {
    token.style = first == '"' ? YamlEvent::Style::double_quoted : YamlEvent::Style::single_quoted;
    token.text = read_quoted_scalar(text_);
  } else if (first == '\t') {
    text_.fail("a tab stands where only a space may");
  } else if (text_.is_at("|>%@`") || (in_flow() && text_.is_at("-?") && text_.is_at(",]", 1))) {
    text_.fail("found a character that cannot start any token");
  } else {
    PlainScalar plain = read_plain_scalar(text_, indents_.back(), in_flow());
    if (plain.value.empty()) text_.fail("found a character that cannot start any token");
    token.text = std::move(plain.value);
    allows_key_ = plain.ends_line;
  }
  tokens_.push_back(std::move(token));
}

void Scanner::add(Token::Kind kind, std::size_t size) {
  tokens_.push_back({kind, text_.mark()});
  text_.skip(size);
}

void Scanner::open_block(Token::Kind kind, Mark mark, std::size_t place) {
  if (in_flow() || mark.column <= indents_.back()) return;
  indents_.push_back(mark.column);
  tokens_.insert(tokens_.begin() + static_cast<std::ptrdiff_t>(place), {kind, mark});
}

void Scanner::close_blocks(int column) {
  for (; !in_flow() && indents_.back() > column; indents_.pop_back()) add(Token::Kind::block_end);
}

void Scanner::note_candidate() {
  if (!allows_key_) return;
  drop_candidate(flow_depth_);
  candidates_[flow_depth_] = {taken_ + tokens_.size(), text_.mark(), !in_flow() && indents_.back() == text_.column()};
}

void Scanner::drop_candidate(int depth) {
  const auto candidate = candidates_.extract(depth);
  if (candidate && candidate.mapped().must_be_key)
    text_.fail_at(candidate.mapped().mark, "could not find expected ':'");
}

void Scanner::drop_old_candidates() {
  constexpr std::size_t longest_key = 1024;
  while (!candidates_.empty()) {
    const auto& [depth, oldest] = *candidates_.begin();
    if (oldest.mark.line == text_.mark().line && text_.mark().index - oldest.mark.index <= longest_key) return;
    drop_candidate(depth);
  }
}

}  // namespace hierax::formats::jruby
