#include "formats/yaml/events.h"

#include <yaml.h>

#include <algorithm>
#include <new>
#include <optional>

#include "formats/jruby/parser.h"
#include "support/cursor.h"
#include "support/limit_error.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::formats {
namespace {

// libyaml's time for a value grows with its depth and with the length of its tag. Against `file_values`, it counts
// once more for every so many levels or bytes.
constexpr std::size_t size_of_a_value = 32;

std::string_view view_of(const yaml_char_t* text) {
  return text == nullptr ? std::string_view() : reinterpret_cast<const char*>(text);
}

YamlEvent::Style style_of(yaml_scalar_style_t style) {
  switch (style) {
    case YAML_SINGLE_QUOTED_SCALAR_STYLE: return YamlEvent::Style::single_quoted;
    case YAML_DOUBLE_QUOTED_SCALAR_STYLE: return YamlEvent::Style::double_quoted;
    case YAML_LITERAL_SCALAR_STYLE: return YamlEvent::Style::literal;
    case YAML_FOLDED_SCALAR_STYLE: return YamlEvent::Style::folded;
    default: return YamlEvent::Style::plain;
  }
}

template <class Node>
YamlEvent node_event(YamlEvent::Kind kind, const Node& node) {
  return {.kind = kind, .tag = view_of(node.tag), .anchor = view_of(node.anchor)};
}

YamlEvent event_of(const yaml_event_t& raw) {
  using Kind = YamlEvent::Kind;
  switch (raw.type) {
    case YAML_SCALAR_EVENT: {
      YamlEvent event = node_event(Kind::scalar, raw.data.scalar);
      event.style = style_of(raw.data.scalar.style);
      event.text = {reinterpret_cast<const char*>(raw.data.scalar.value), raw.data.scalar.length};
      return event;
    }
    case YAML_SEQUENCE_START_EVENT: return node_event(Kind::sequence_start, raw.data.sequence_start);
    case YAML_MAPPING_START_EVENT: return node_event(Kind::mapping_start, raw.data.mapping_start);
    case YAML_ALIAS_EVENT: return {.kind = Kind::alias, .anchor = view_of(raw.data.alias.anchor)};
    case YAML_SEQUENCE_END_EVENT: return {.kind = Kind::sequence_end};
    case YAML_MAPPING_END_EVENT: return {.kind = Kind::mapping_end};
    case YAML_DOCUMENT_START_EVENT: return {.kind = Kind::document_start};
    case YAML_DOCUMENT_END_EVENT: return {.kind = Kind::document_end};
    default: return {.kind = Kind::end};
  }
}

int from_one(std::size_t index) {
  return static_cast<int>(index + 1);
}

int line_at(std::string_view text, std::size_t offset) {
  return from_one(static_cast<std::size_t>(std::ranges::count(text.substr(0, offset), '\n')));
}

bool is_indented_with_tab(std::string_view text, int line) {
  Cursor lines(text);
  for (; line > 1; --line, lines.take('\n')) lines.take_until('\n');
  lines.take_run(" ");
  return lines.take('\t');
}

/// libyaml compares each `%TAG` directive with all before it, and reads them all before it gives an event. So they are
/// counted in the text: each "%TAG" that could start a line.
void check_tag_directives(const Source& source) {
  constexpr std::string_view directive = "%TAG";
  const std::string_view text = source.bytes;
  std::uint64_t count = 0;
  for (std::size_t at = text.find(directive); at != std::string_view::npos; at = text.find(directive, at + 1)) {
    const bool starts_line = at == 0 || is_one_of(text[at - 1], "\r\n") || !is_ascii(text[at - 1]);
    if (starts_line && ++count > source.limits.yaml_tag_directives) {
      throw limit_error("too many %TAG directives", source.limits, &Limits::yaml_tag_directives,
                        {source.path, line_at(text, at)});
    }
  }
}

}  // namespace

struct YamlReader::Parser {
  yaml_parser_t state{};
  yaml_event_t event{};
  /// In place of libyaml's events.
  std::optional<jruby::Document> on_jruby;
  std::size_t events_taken = 0;
};

YamlReader::YamlReader(const Source& source) : source_(source), parser_(std::make_unique<Parser>()) {
  check_tag_directives(source);
  if (source.runtime == Runtime::jruby) parser_->on_jruby = jruby::read_document(source);
  if (yaml_parser_initialize(&parser_->state) == 0) throw std::bad_alloc();
  // With the encoding given, libyaml counts a byte-order mark as a column (scenarios/yaml/byte-order-mark).
  yaml_parser_set_encoding(&parser_->state, YAML_UTF8_ENCODING);
  const char* bytes = source.bytes.empty() ? "" : source.bytes.data();
  yaml_parser_set_input_string(&parser_->state, reinterpret_cast<const unsigned char*>(bytes), source.bytes.size());
}

YamlReader::~YamlReader() {
  yaml_event_delete(&parser_->event);
  yaml_parser_delete(&parser_->state);
}

YamlEvent YamlReader::parse_event() {
  if (parser_->on_jruby) {
    const std::vector<YamlEvent>& events = parser_->on_jruby->events;
    return parser_->events_taken < events.size() ? events[parser_->events_taken++] : YamlEvent();
  }
  yaml_event_t& raw = parser_->event;
  do {
    yaml_event_delete(&raw);
    if (yaml_parser_parse(&parser_->state, &raw) == 0) throw_syntax_error();
  } while (raw.type == YAML_STREAM_START_EVENT);
  YamlEvent event = event_of(raw);
  event.line = from_one(raw.start_mark.line);
  event.column = from_one(raw.start_mark.column);
  return event;
}

const YamlEvent& YamlReader::next() {
  using Kind = YamlEvent::Kind;
  event_ = parse_event();
  if (event_.ends_collection()) {
    --depth_;
    return event_;
  }
  if (event_.starts_collection() && ++depth_ > source_.limits.nesting) refuse("nested too deeply", &Limits::nesting);
  if (event_.kind != Kind::document_start && event_.kind != Kind::document_end && event_.kind != Kind::end) {
    values_ += 1 + (depth_ + event_.tag.size()) / size_of_a_value;
    if (source_.is_long()) values_ += count_interpolations(event_.text);
    if (values_ > source_.limits.file_values) refuse("the file holds too many values", &Limits::file_values);
  }
  return event_;
}

void YamlReader::refuse(std::string_view problem, std::uint64_t Limits::* limit) const {
  throw limit_error(problem, source_.limits, limit, {source_.path, event_.line, event_.column});
}

// libyaml's messages are fixed texts that quote nothing, so they suit a secret source too.
void YamlReader::throw_syntax_error() const {
  const yaml_parser_t& state = parser_->state;
  if (state.error == YAML_MEMORY_ERROR) throw std::bad_alloc();
  std::string message = fmt::format("invalid YAML: {}", state.problem);
  int line = from_one(state.problem_mark.line);
  int column = 0;
  if (state.error == YAML_READER_ERROR) {
    line = line_at(source_.bytes, state.problem_offset);
  } else {
    column = from_one(state.problem_mark.column);
    message += fmt::format(" at column {}", column);
    if (state.context != nullptr) {
      message += fmt::format(", {} at line {}", state.context, from_one(state.context_mark.line));
    }
    if (is_indented_with_tab(source_.bytes, line)) message += " (the line is indented with a tab: use spaces)";
  }
  throw syntax_error(source_, message, line, column);
}

}  // namespace hierax::formats
