#include "formats/hocon/parser.h"

#include <algorithm>

#include "formats/hocon/combine.h"
#include "formats/source.h"
#include "support/limit_error.h"
#include "support/stack.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::formats::hocon {
namespace {

/// The gem prints the path of each `+=` as it parses, in case it needs it for an error (scenario hocon/append).
bool gem_can_print(std::string_view key) {
  constexpr std::u32string_view with_short_escape = U"\b\f\n\r\t";
  while (const std::optional<Character> character = decode_utf8(key)) {
    if (is_control(character->code) && with_short_escape.find(character->code) == std::u32string_view::npos) break;
    key.remove_prefix(character->size);
  }
  return key.empty();
}

/// The gem checks a whole file's syntax before it builds anything, so a fault of syntax hides every other.
enum class Pass { syntax, values };

class DocumentParser {
 public:
  DocumentParser(const Document& document, const Limits& limits, Pass pass)
      : document_(document),
        builds_(pass == Pass::values),
        limits_(limits),
        tokenizer_(document.bytes, document.syntax, document.path, document.runtime),
        keys_(document.anchor.keys),
        depth_(document.anchor.depth) {
    advance();
  }

  NodePtr parse_root() {
    skip_newlines();
    const Place start = here();
    const bool is_list = token_.is("[");
    if (is_json() && !is_list && !token_.is("{")) fail_expecting("'{'");
    NodePtr root = is_list ? parse_list() : parse_object(token_.is("{"));
    skip_newlines();
    if (token_.kind != Token::Kind::end) fail_expecting("the end of the file");
    if (is_list && builds_) start.fail("the file holds a list, but Hiera data must be an object");
    return root;
  }

 private:
  bool is_json() const { return document_.syntax == Syntax::json; }

  Place here() const {
    const Spot& include = document_.anchor.reported;
    return {&document_.path, token_.line, token_.column,
            include.line != 0 ? include : Spot{token_.line, token_.column}};
  }

  void count_tokens(std::uint64_t count) const {
    document_.tokens += count;
    if (document_.tokens > limits_.file_tokens) {
      throw limit_error("the file holds too many tokens", limits_, &Limits::file_tokens, here().position());
    }
  }

  /// A copy of the keys that lead here. They may be many and long, so the copy counts as tokens.
  Path copy_of(const Path& keys) const {
    constexpr std::size_t bytes_per_token = 256;
    for (const std::string& key : keys) count_tokens(1 + key.size() / bytes_per_token);
    return keys;
  }

  [[noreturn]] void fail_expecting(std::string_view expected) const {
    here().fail(fmt::format("expected {}, found {}", expected, token_.describe()));
  }

  Token advance() {
    Token taken = std::exchange(token_, tokenizer_.next());
    if (token_.kind != Token::Kind::end) count_tokens(1);
    if (token_.kind == Token::Kind::quoted) count_tokens(count_interpolations(token_.text));
    if (is_json() && (token_.kind == Token::Kind::unquoted || token_.opens_substitution())) {
      here().fail(fmt::format("{} is not allowed in JSON", token_.describe()));
    }
    return taken;
  }

  bool accept(std::string_view mark) {
    if (!token_.is(mark)) return false;
    advance();
    return true;
  }

  bool skip_newlines() {
    const bool found = token_.kind == Token::Kind::newline;
    while (token_.kind == Token::Kind::newline) advance();
    return found;
  }

  void descend() {
    check_stack_room();
    if (++depth_ > limits_.nesting)
      throw limit_error("nested too deeply", limits_, &Limits::nesting, here().position());
  }

  /// Calls `parse_item` for each item up to `closer`, or up to the end of the file if that is empty.
  void parse_items(std::string_view closer, const std::function<void()>& parse_item) {
    const auto at_closer = [&] { return closer.empty() ? token_.kind == Token::Kind::end : token_.is(closer); };
    const Place opening = here();
    descend();
    if (!closer.empty()) advance();
    skip_newlines();
    while (!at_closer()) {
      if (token_.kind == Token::Kind::end) opening.fail(fmt::format("the file ends before the closing '{}'", closer));
      parse_item();
      const bool ended_line = skip_newlines() && !is_json();
      if (accept(",")) {
        skip_newlines();
        if (is_json() && at_closer()) here().fail("JSON does not allow a trailing comma");
      } else if (!ended_line && !at_closer() && token_.kind != Token::Kind::end) {
        here().fail(fmt::format(
            "expected a comma or a new line, found {}; if it is part of the value, put the value in double quotes",
            token_.describe()));
      }
    }
    if (!closer.empty()) advance();
    --depth_;
  }

  NodePtr parse_object(bool has_braces) {
    const Place place = here();
    Object object;
    parse_items(has_braces ? "}" : "",
                [&] { token_.is_word("include") ? parse_include(object) : parse_field(object); });
    return make_node(std::move(object), place);
  }

  NodePtr parse_list() {
    const Place place = here();
    std::vector<NodePtr> elements;
    ++open_lists_;
    parse_items("]", [&] { elements.push_back(parse_value()); });
    --open_lists_;
    return make_list(std::move(elements), place);
  }

  void merge_into(Object& object, Object::Member member) const {
    object.update(member.key, member.spot, [&](NodePtr earlier) {
      return merge_over(std::move(member.node), builds_ ? std::move(earlier) : nullptr);
    });
  }

  void parse_field(Object& object) {
    const Place place = here();
    if (is_json() && token_.kind != Token::Kind::quoted) fail_expecting("a quoted key");
    const Path path = is_json() ? Path{advance().text} : parse_path();
    if (is_json() && object.find(path.front())) place.fail(fmt::format("JSON does not allow '{}' twice", path.front()));
    skip_newlines();
    merge_into(object, {path.front(), parse_under(path, 0, place), place.reported});
  }

  /// The value of the key `path[index]`: the field's own, or an object that leads to it.
  NodePtr parse_under(const Path& path, std::size_t index, const Place& place) {
    keys_.push_back(path[index]);
    NodePtr node;
    if (index + 1 == path.size()) {
      node = parse_assignment(place);
    } else {
      descend();
      Object object;
      object.append({path[index + 1], parse_under(path, index + 1, place), place.reported});
      node = make_node(std::move(object), place);
      --depth_;
    }
    keys_.pop_back();
    return node;
  }

  NodePtr parse_assignment(const Place& place) {
    if (accept(":") || (!is_json() && accept("="))) return parse_value();
    if (is_json()) fail_expecting("':'");
    if (token_.is("{")) return parse_object(true);
    if (!accept("+=")) {
      place.fail(
          fmt::format("expected '=', ':' or '{{' after the key '{}', found {}", keys_.back(), token_.describe()));
    }
    if (!builds_) return parse_value();
    if (open_lists_ > 0) place.fail("'+=' does not work inside a list or inside another '+='");
    if (!std::ranges::all_of(keys_, gem_can_print)) {
      place.fail("Puppet cannot use '+=' under a key that holds a control character or half a surrogate pair");
    }
    ++open_lists_;
    descend();
    NodePtr addition = make_list({parse_value()}, place);
    --depth_;
    --open_lists_;
    return concatenate(
        {make_node(Substitution{copy_of(keys_), document_.anchor.keys.size(), true}, place), std::move(addition)});
  }

  NodePtr parse_value() {
    skip_newlines();
    std::vector<NodePtr> pieces;
    for (bool follows_simple_piece = false; pieces.empty() || !is_json();) {
      const bool is_simple = token_.is_text() || token_.opens_substitution();
      if (!is_simple && !token_.is("{") && !token_.is("[")) break;
      if (is_simple && follows_simple_piece && !token_.space_before.empty()) {
        pieces.push_back(make_node(Scalar{std::string(token_.space_before), std::nullopt, true}, here()));
      }
      pieces.push_back(parse_piece());
      follows_simple_piece = is_simple;
    }
    if (pieces.empty()) fail_expecting("a value");
    return builds_ ? concatenate(std::move(pieces)) : std::move(pieces.front());
  }

  NodePtr parse_piece() {
    if (token_.is("{")) return parse_object(true);
    if (token_.is("[")) return parse_list();
    const Place place = here();
    Token token = advance();
    if (token.is_text()) {
      const auto literal = token.kind == Token::Kind::literal ? std::optional(token.literal) : std::nullopt;
      return make_node(Scalar{std::move(token.text), literal, token.kind == Token::Kind::unquoted}, place);
    }
    Substitution substitution{copy_of(document_.anchor.keys), document_.anchor.keys.size(), token.is("${?")};
    for (std::string& key : parse_path()) substitution.path.push_back(std::move(key));
    if (!accept("}")) fail_expecting("'}' to close the substitution");
    return make_node(std::move(substitution), place);
  }

  /// Dots split unquoted text and numbers alike, and white space between words belongs to the key.
  Path parse_path() {
    if (!token_.is_text()) fail_expecting("a key");
    const Place place = here();
    Path path(1);
    bool was_quoted = false;
    const auto end_key = [&] {
      if (path.back().empty() && !was_quoted) place.fail(R"(a dot has no key on one side; write "" for an empty key)");
      was_quoted = false;
    };
    for (bool is_first = true; token_.is_text(); is_first = false) {
      const Token token = advance();
      if (!is_first) path.back() += token.space_before;
      was_quoted = was_quoted || token.kind == Token::Kind::quoted;
      for (const char character : token.text) {
        if (character == '.' && token.kind != Token::Kind::quoted) {
          end_key();
          count_tokens(3);  // as many as the key and the braces that it stands for
          path.emplace_back();
        } else {
          path.back() += character;
        }
      }
    }
    end_key();
    return path;
  }

  void parse_include(Object& object) {
    const Place place = here();
    advance();
    skip_newlines();
    const bool is_unsupported = token_.is_word("url(") || token_.is_word("classpath(");
    if (is_unsupported && builds_) place.fail(fmt::format("Puppet does not support include {}...)", token_.text));
    const bool names_a_file = is_unsupported || token_.is_word("file(");
    if (names_a_file) advance();
    skip_newlines();
    if (token_.kind != Token::Kind::quoted) fail_expecting(R"(file("name") or "name" after include)");
    const Include include{names_a_file, advance().text, place, {copy_of(keys_), depth_ - 1, place.reported}};
    if (names_a_file) {
      skip_newlines();
      if (!token_.is_word(")")) fail_expecting("')'");
      advance();
    }

    NodePtr included = builds_ ? document_.include(include) : nullptr;
    if (!included) return;
    if (open_lists_ > 0 && !included->is_resolved()) place.fail("a file included in a list cannot hold substitutions");
    for (Object::Member& member : included->as<Object>()->members()) merge_into(object, std::move(member));
  }

  const Document& document_;
  bool builds_;
  const Limits& limits_;
  Tokenizer tokenizer_;
  Token token_;
  Path keys_;
  std::size_t depth_;
  int open_lists_ = 0;
};

}  // namespace

NodePtr parse_document(const Document& document, const Limits& limits) {
  const std::uint64_t earlier_tokens = document.tokens;
  try {
    return DocumentParser(document, limits, Pass::values).parse_root();
  } catch (const BackendError&) {
    document.tokens = earlier_tokens;
    DocumentParser(document, limits, Pass::syntax).parse_root();
    throw;
  }
}

}  // namespace hierax::formats::hocon
