#include "formats/jruby/difference.h"

#include <algorithm>
#include <cctype>
#include <vector>

#include "formats/hocon/tokenizer.h"
#include "formats/jruby/json.h"
#include "formats/jruby/text.h"
#include "formats/yaml/events.h"
#include "support/cursor.h"
#include "support/text.h"

namespace hierax::formats {
namespace {

bool is_in_plain_name(char byte) {
  return std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_' || byte == '-';
}

// The runtimes differ on a block scalar whose first line is blank or not indented. `header` starts at '|' or '>'.
bool starts_odd_block_scalar(std::string_view before, std::string_view header) {
  const std::size_t end = std::min(header.find_first_not_of("+-0123456789", 1), header.size());
  const std::size_t rest = header.find_first_not_of(' ', end);
  if (rest == std::string_view::npos) return true;
  if (!is_one_of(header[rest], "#\r\n")) return false;
  if (header[end] == '#' || header.substr(0, end).find_first_of("0123456789") != std::string_view::npos) return true;
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  const std::size_t own_indent = std::min(line.find_first_not_of(" -?:"), line.size());
  const std::string_view next = header.substr(std::min(header.find('\n'), header.size() - 1) + 1);
  const std::size_t indent = next.find_first_not_of(' ');
  const bool is_deeper = own_indent == line.size() ? indent >= own_indent && indent > 0 : indent > own_indent;
  return indent == std::string_view::npos || !is_deeper || is_one_of(next[indent], "\r\n");
}

bool is_disputed_at(std::string_view bytes, std::size_t at) {
  const std::string_view rest = bytes.substr(at);
  const char before = at == 0 ? '\n' : bytes[at - 1];
  const char next = rest.size() > 1 ? rest[1] : '\n';
  const auto may_start_token = [&] { return is_one_of(before, " \n[{,:"); };
  switch (rest.front()) {
    case '\t': return true;
    case '\r': return next != '\n';
    case '\\': return is_one_of(next, "LPU") || (next == 'u' && rest.size() > 2 && is_one_of(rest[2], "dD"));
    case '%': return before == '\n';
    case ':': return is_one_of(next, ",[]{}?");
    case '?': return may_start_token();
    case '!': return may_start_token() && !is_one_of(next, " \r\n");
    case '-':
      if (is_one_of(next, ",]") && may_start_token()) return true;
      return before == '\n' && rest.starts_with("---") && rest.size() > 3 && !is_one_of(rest[3], " \r\n");
    case '&':
    case '*': {
      const auto* const end = std::find_if_not(rest.begin() + 1, rest.end(), is_in_plain_name);
      return may_start_token() && end != rest.end() && !is_one_of(*end, " \r\n,]}./*&");
    }
    case '|':
    case '>': return is_one_of(before, " \n") && starts_odd_block_scalar(bytes.substr(0, at), rest);
    case '\xC2': return next == '\x85';
    case '\xE2': return rest.starts_with("\u2028") || rest.starts_with("\u2029");
    case '\xEF': return rest.starts_with(byte_order_mark);
    default: return false;
  }
}

struct Reading {
  /// Each token, or each event of the first document, as text, and its place.
  std::vector<std::pair<std::string, Position>> events;
  std::optional<Error> error;
};

Reading read_events(const Source& source) {
  Reading reading;
  try {
    YamlReader reader(source);
    for (const YamlEvent* event = &reader.next();
         event->kind != YamlEvent::Kind::end && event->kind != YamlEvent::Kind::document_end; event = &reader.next()) {
      reading.events.emplace_back(fmt::format("{} {} {} {} {}", static_cast<int>(event->kind),
                                              static_cast<int>(event->style), event->tag, event->anchor, event->text),
                                  Position{"", event->line, event->column});
    }
  } catch (const Error& error) {
    reading.error = error;
  }
  return reading;
}

Reading read_tokens(const Source& source) {
  Reading reading;
  try {
    hocon::Tokenizer tokenizer(source.bytes, hocon::Syntax::hocon, source.path, source.runtime);
    for (hocon::Token token = tokenizer.next(); token.kind != hocon::Token::Kind::end; token = tokenizer.next()) {
      if (token.kind == hocon::Token::Kind::newline) continue;
      if (reading.events.size() > source.limits.file_tokens) break;
      reading.events.emplace_back(token.text, Position{"", token.line, token.column});
    }
  } catch (const Error& error) {
    reading.error = error;
  }
  return reading;
}

std::optional<RuntimeDifference> compare_readings(Source source, Reading (*read)(const Source&)) {
  source.runtime = Runtime::mri;
  const Reading mri = read(source);
  source.runtime = Runtime::jruby;
  const Reading jruby = read(source);
  if (mri.error && jruby.error) return std::nullopt;
  if (mri.error) return RuntimeDifference{mri.error->position(), Runtime::mri, mri.error->message()};
  if (jruby.error) return RuntimeDifference{jruby.error->position(), Runtime::jruby, jruby.error->message()};
  const auto text_of = [](const auto& event) -> const std::string& { return event.first; };
  const auto [in_mri, in_jruby] = std::ranges::mismatch(mri.events, jruby.events, {}, text_of, text_of);
  if (in_mri == mri.events.end() && in_jruby == jruby.events.end()) return std::nullopt;
  const Position& place = in_mri != mri.events.end() ? in_mri->second : in_jruby->second;
  return RuntimeDifference{.position = {source.path, place.line, place.column}};
}

}  // namespace

bool has_disputed_syntax(std::string_view bytes) {
  if (bytes.size() > jruby::most_characters || !is_valid_utf8(bytes)) return true;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    if (is_disputed_at(bytes, at)) return true;
  }
  return false;
}

std::optional<RuntimeDifference> find_runtime_difference(Source source) {
  if (source.path.ends_with(".json")) {
    const std::optional<BackendError> fault = jruby::json_encoding_fault(source);
    return fault ? std::optional(RuntimeDifference{fault->position(), Runtime::jruby, fault->message()}) : std::nullopt;
  }
  if (!has_disputed_syntax(source.bytes)) return std::nullopt;
  return compare_readings(std::move(source), read_events);
}

std::optional<RuntimeDifference> find_hocon_difference(Source source) {
  if (is_valid_utf8(source.bytes)) return std::nullopt;
  return compare_readings(std::move(source), read_tokens);
}

}  // namespace hierax::formats
