#include "syntax/parse.h"

#include <cstdint>
#include <cstring>
#include <optional>
#include <utility>
#include <vector>

#include "support/limit_error.h"
#include "support/text.h"
#include "support/utf8.h"
#include "syntax/lexer.h"
#include "syntax/parser.h"
#include "syntax/validate.h"

namespace hierax::syntax {
namespace {

// Nearly every manifest is, and this looks at eight bytes at a time.
bool is_all_ascii(std::string_view text) {
  std::uint64_t bits = 0;
  for (std::uint64_t word = 0; text.size() >= sizeof word; text.remove_prefix(sizeof word)) {
    std::memcpy(&word, text.data(), sizeof word);
    bits |= word;
  }
  return (bits & 0x8080808080808080U) == 0 && is_ascii(text);
}

std::optional<Fault> encoding_fault(std::string_view text) {
  if (text.starts_with(byte_order_mark)) {
    return Fault{0, "Puppet does not accept a byte-order mark; save the file as UTF-8 without one"};
  }
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    return Fault{0, "the file is UTF-16; save it as UTF-8"};
  }
  if (is_all_ascii(text) || is_valid_utf8(text)) return std::nullopt;
  std::size_t offset = 0;
  while (const auto character = decode_utf8(text.substr(offset))) offset += character->size;
  return Fault{offset, "the text is not valid UTF-8"};
}

std::unique_ptr<const Tree> parse_source(Source source, const Limits& limits, bool is_template) {
  // Offsets have 32 bits.
  if (source.text.size() > limits.file_size || source.text.size() > INT32_MAX) {
    throw limit_error("the file is too large", limits, &Limits::file_size, {source.path});
  }
  auto tree = std::make_unique<Tree>(std::move(source.text), std::move(source.path));
  const std::string_view text = tree->source();
  std::vector<Token> tokens;
  tokens.reserve(text.size() / 8 + 8);
  if (const auto fault = encoding_fault(text)) {
    tree->add_error(static_cast<std::uint32_t>(fault->offset), fault->message);
  } else if (Lexer lexer(text, *tree, limits, tokens); is_template) {
    lexer.read_template();
  } else {
    lexer.read_manifest();
  }
  const auto size = static_cast<std::uint32_t>(text.size());
  tokens.push_back({Symbol::end, size, size});

  Parser parser(tokens, *tree, limits);
  tree->set_root(is_template ? parser.whole_template() : parser.whole_manifest());
  if (tree->errors().empty()) validate(*tree, source.module_name_prefix, limits);
  return tree;
}

}  // namespace

std::unique_ptr<const Tree> parse_manifest(Source source, const Limits& limits) {
  return parse_source(std::move(source), limits, false);
}

std::unique_ptr<const Tree> parse_template(Source source, const Limits& limits) {
  return parse_source(std::move(source), limits, true);
}

}  // namespace hierax::syntax
