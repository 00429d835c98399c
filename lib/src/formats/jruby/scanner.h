// Splits YAML into tokens as JRuby does, with indentation made explicit.
#pragma once

#include <cstddef>
#include <deque>
#include <map>
#include <string>
#include <vector>

#include "formats/jruby/text.h"
#include "formats/yaml/events.h"

namespace hierax::formats::jruby {

struct Token {
  enum class Kind {
    end,
    version_directive,
    tag_directive,
    other_directive,
    document_start,
    document_end,
    block_sequence,
    block_mapping,
    block_end,
    flow_sequence,
    flow_sequence_end,
    flow_mapping,
    flow_mapping_end,
    dash,
    comma,
    key,
    value,
    alias,
    anchor,
    tag,
    scalar,
  };

  Kind kind;
  Mark mark;
  std::string text;
  /// Of a tag, or of its directive.
  std::string handle;
  YamlEvent::Style style = YamlEvent::Style::plain;
};

/// It reads no further than it must, so a fault after the first document goes unseen. Throws BackendError.
class Scanner {
 public:
  explicit Scanner(Text& text) : text_(text) {}

  const Token& peek();
  Token take();

 private:
  /// A token that turns out to start a key if a colon follows on its line.
  struct Candidate {
    std::size_t number;
    Mark mark;
    bool must_be_key;
  };

  bool in_flow() const { return flow_depth_ != 0; }
  void scan();
  void skip_to_token();
  bool scan_between_documents();
  void scan_directive();
  bool scan_indicator();
  void scan_colon();
  void scan_content();
  void add(Token::Kind kind, std::size_t size = 0);
  void open_block(Token::Kind kind, Mark mark, std::size_t place);
  void close_blocks(int column);
  void note_candidate();
  void drop_candidate(int depth);
  void drop_old_candidates();

  Text& text_;
  std::deque<Token> tokens_;
  std::size_t taken_ = 0;
  std::vector<int> indents_{-1};
  int flow_depth_ = 0;
  bool allows_key_ = true;
  /// By flow depth.
  std::map<int, Candidate> candidates_;
};

}  // namespace hierax::formats::jruby
