#include "formats/jruby/parser.h"

#include <algorithm>
#include <map>
#include <utility>

#include "formats/jruby/scanner.h"
#include "support/limit_error.h"
#include "support/stack.h"

namespace hierax::formats::jruby {
namespace {

class EventParser {
 public:
  explicit EventParser(const Source& source) : source_(source), text_(source), scanner_(text_) {}

  Document run() && {
    try {
      if (!is_at({Kind::end})) read_first_document();
    } catch (const BackendError&) {
      text_.require_printable();
      throw;
    }
    text_.require_printable();
    return std::move(document_);
  }

 private:
  using Kind = Token::Kind;
  using Event = YamlEvent::Kind;
  enum class Place { flow, block, block_mapping };

  bool is_at(std::initializer_list<Kind> kinds) { return std::ranges::count(kinds, scanner_.peek().kind) != 0; }
  bool is_at_directive() { return is_at({Kind::version_directive, Kind::tag_directive, Kind::other_directive}); }
  bool take(Kind kind) {
    if (!is_at({kind})) return false;
    last_ = scanner_.take().mark;
    ++last_.column;
    return true;
  }
  [[noreturn]] void fail(std::string_view problem) { text_.fail_at(scanner_.peek().mark, problem); }

  std::string_view keep(std::string text) { return document_.texts.emplace_back(std::move(text)); }
  void add(YamlEvent event, const Mark& mark) {
    event.line = mark.line + 1;
    event.column = mark.column + 1;
    document_.events.push_back(event);
    if (event.ends_collection()) --depth_;
    if (event.starts_collection() && ++depth_ > source_.limits.nesting) {
      throw limit_error("nested too deeply", source_.limits, &Limits::nesting,
                        {source_.path, event.line, event.column});
    }
  }
  void add(Event kind) { add({.kind = kind}, last_); }

  void read_first_document() {
    add({.kind = Event::document_start}, scanner_.peek().mark);
    const bool is_explicit = is_at_directive() || is_at({Kind::document_start});
    if (is_explicit) read_directives();
    if (is_explicit && (is_at_directive() || is_at({Kind::document_start, Kind::document_end, Kind::end}))) {
      add(Event::scalar);
    } else {
      read_node(Place::block);
    }
    if (is_at_directive()) fail("a directive needs '...' before it");
    add(Event::document_end);
  }

  void read_directives() {
    for (bool has_version = false; is_at_directive();) {
      const Token token = scanner_.take();
      const bool repeats =
          token.kind == Kind::version_directive
              ? std::exchange(has_version, true)
              : token.kind == Kind::tag_directive && !prefixes_.emplace(token.handle, token.text).second;
      if (repeats) text_.fail_at(token.mark, "a directive is repeated");
    }
    if (!take(Kind::document_start)) fail("did not find expected '---'");
  }

  std::string whole_tag(const Token& token) {
    prefixes_.insert({{"", ""}, {"!", "!"}, {"!!", "tag:yaml.org,2002:"}});
    const auto prefix = prefixes_.find(token.handle);
    if (prefix == prefixes_.end()) text_.fail_at(token.mark, "found an undefined tag handle");
    return prefix->second + token.text;
  }

  void read_node(Place place) {
    check_stack_room();
    const Mark start = scanner_.peek().mark;
    if (is_at({Kind::alias})) return add({.kind = Event::alias, .anchor = keep(scanner_.take().text)}, start);
    YamlEvent event{.kind = Event::scalar};
    while ((event.anchor.empty() && is_at({Kind::anchor})) || (event.tag.empty() && is_at({Kind::tag}))) {
      const Token token = scanner_.take();
      (token.kind == Kind::tag ? event.tag : event.anchor) =
          keep(token.kind == Kind::tag ? whole_tag(token) : token.text);
    }
    const auto open = [&](Event kind) {
      event.kind = kind;
      add(event, start);
    };
    if (is_at({Kind::scalar})) {
      Token token = scanner_.take();
      event.style = token.style;
      event.text = keep(std::move(token.text));
      add(event, start);
    } else if (take(Kind::flow_sequence)) {
      open(Event::sequence_start);
      read_flow_items(Kind::flow_sequence_end);
    } else if (take(Kind::flow_mapping)) {
      open(Event::mapping_start);
      read_flow_items(Kind::flow_mapping_end);
    } else if (place == Place::block_mapping && is_at({Kind::dash})) {
      open(Event::sequence_start);
      while (take(Kind::dash)) read_node_unless({Kind::dash, Kind::key, Kind::value, Kind::block_end}, Place::block);
      add(Event::sequence_end);
    } else if (place != Place::flow && take(Kind::block_sequence)) {
      open(Event::sequence_start);
      while (take(Kind::dash)) read_node_unless({Kind::dash, Kind::block_end}, Place::block);
      if (!take(Kind::block_end)) fail("did not find expected '-'");
      add(Event::sequence_end);
    } else if (place != Place::flow && take(Kind::block_mapping)) {
      open(Event::mapping_start);
      read_block_entries();
    } else if (event.anchor.empty() && event.tag.empty()) {
      fail("did not find expected node content");
    } else {
      add(event, start);
    }
  }

  // Before one of those tokens, the node is empty.
  void read_node_unless(std::initializer_list<Kind> kinds, Place place) {
    if (is_at(kinds)) return add(Event::scalar);
    read_node(place);
  }

  void read_value(std::initializer_list<Kind> ends, Place place) {
    if (!take(Kind::value)) return add(Event::scalar);
    read_node_unless(ends, place);
  }

  void read_block_entries() {
    while (take(Kind::key)) {
      read_node_unless({Kind::key, Kind::value, Kind::block_end}, Place::block_mapping);
      read_value({Kind::key, Kind::value, Kind::block_end}, Place::block_mapping);
    }
    if (!take(Kind::block_end)) fail("did not find expected key");
    add(Event::mapping_end);
  }

  void read_flow_items(Kind end) {
    const bool is_list = end == Kind::flow_sequence_end;
    while (!take(end)) {
      if (take(Kind::key)) {
        if (is_list) add(Event::mapping_start);
        read_node_unless({Kind::value, Kind::comma, end}, Place::flow);
        read_value({Kind::comma, end}, Place::flow);
        if (is_list) add(Event::mapping_end);
      } else {
        read_node(Place::flow);
        if (!is_list) add(Event::scalar);
      }
      if (!take(Kind::comma) && !is_at({end}))
        fail(is_list ? "did not find expected ',' or ']'" : "did not find expected ',' or '}'");
    }
    add(is_list ? Event::sequence_end : Event::mapping_end);
  }

  const Source& source_;
  Text text_;
  Scanner scanner_;
  /// Just after the last token without text, which is where an empty node stands.
  Mark last_;
  std::size_t depth_ = 0;
  std::map<std::string, std::string> prefixes_;
  Document document_;
};

}  // namespace

Document read_document(const Source& source) {
  return EventParser(source).run();
}

}  // namespace hierax::formats::jruby
