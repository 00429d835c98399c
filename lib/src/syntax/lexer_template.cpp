// The lexer's part for the text and the tags of an EPP template.
#include <algorithm>

#include "support/cursor.h"
#include "support/text.h"
#include "syntax/lexer.h"

namespace hierax::syntax {

void Lexer::read_template() {
  try {
    read_template_text(false);
    while (at_ < text_.size()) read_next();
    if (tag_ != Tag::closed) throw Fault{at_, "a tag is not closed"};
  } catch (const Fault& fault) {
    at_ = text_.size();
    add(Symbol::error, fault.offset, tree_.keep(fault.message));
  }
}

// `%>` has the size 2, and `-%>` the size 3.
void Lexer::close_tag(std::size_t size) {
  if (open_strings_ > 0) throw Fault{at_, "a tag cannot end inside a string"};
  if (tag_ == Tag::expression) {
    take(Symbol::render_end, size);
  } else {
    at_ += size;
  }
  read_template_text(size == 3);
}

// Reads up to the start of the next code, past any comments.
void Lexer::read_template_text(bool trims_start) {
  const std::size_t begin = at_;
  Cursor rest(text_.substr(at_));
  std::string text;
  const auto here = [&] { return text_.size() - rest.rest().size(); };
  const auto trim_end = [&] { text.erase(text.find_last_not_of(" \t") + 1); };

  tag_ = Tag::closed;
  if (rest.at_end()) return;
  while (tag_ == Tag::closed && !rest.at_end()) {
    if (trims_start) {
      rest.take_run(" \t");
      rest.take('\r');
      rest.take('\n');
      trims_start = false;
    }
    text += replace_all(rest.take_bytes(rest.rest().find("<%")), "%%>", "%>");
    if (!rest.take("<%")) break;
    if (rest.take('%')) {
      text += "<%";
    } else if (rest.peek() == '#') {
      std::size_t end = rest.rest().find("%>");
      while (end != std::string_view::npos && rest.rest()[end - 1] == '%') end = rest.rest().find("%>", end + 1);
      if (end == std::string_view::npos) throw Fault{here(), "a comment is not closed"};
      const std::string_view comment = rest.take_bytes(end + 2);
      if (comment[1] == '-') trim_end();
      trims_start = comment.ends_with("-%>");
    } else {
      tag_ = rest.take('=') ? Tag::expression : Tag::code;
      if (tag_ == Tag::code && rest.take('-')) trim_end();
    }
  }
  at_ = here();
  if (!text.empty() || tag_ == Tag::closed) add(Symbol::template_text, begin, tree_.keep(text));
  if (tag_ == Tag::expression) add(Symbol::render_start, at_ - 3, "<%=");
}

}  // namespace hierax::syntax
