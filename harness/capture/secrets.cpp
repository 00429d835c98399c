#include "capture/secrets.h"

#include <algorithm>
#include <array>
#include <cctype>

#include "support/stack.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

constexpr std::string_view stand_in_word = "redacted";

// Alternating runs of word characters and of others.
std::vector<std::string> split_at_words(const std::string& text) {
  const auto in_word = [](unsigned char byte) { return std::isalnum(byte) != 0 || byte >= 0x80U; };
  std::vector<std::string> pieces;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (at == 0 || in_word(text[at - 1]) != in_word(text[at])) pieces.emplace_back();
    pieces.back() += text[at];
  }
  return pieces;
}

bool is_word(const std::string& piece) {
  const auto first = static_cast<unsigned char>(piece.front());
  return std::isalnum(first) != 0 || first >= 0x80U;
}

// A number stays a number, so that a value keeps its type.
std::string stand_in_for(const std::string& word) {
  return word.find_first_not_of("0123456789") == std::string::npos ? "1" : std::string(stand_in_word);
}

bool suggests_secret(const std::string& name) {
  constexpr std::array<std::string_view, 9> signs{"password",    "passwd",  "passphrase", "secret",    "token",
                                                  "private_key", "api_key", "apikey",     "credential"};
  const std::string lower = replace_all(ascii_lower(name), "-", "_");
  return lower.ends_with("_pw") || lower.ends_with("_pass") || lower.ends_with("::pass") ||
         std::ranges::any_of(signs, [&](std::string_view sign) { return lower.find(sign) != std::string::npos; });
}

void collect_secrets(const Value& value, const std::string& name, bool is_secret, std::vector<PlainSecret>& secrets) {
  check_stack_room();
  if (value.kind() == Value::Kind::sensitive) return collect_secrets(value.unwrap(), name, true, secrets);
  if (value.is_array()) {
    for (const Value& element : value.as_array()) collect_secrets(element, name, is_secret, secrets);
  } else if (value.is_hash()) {
    for (const auto& [key, element] : value.as_hash()) {
      const bool starts_secret = !is_secret && key.is_string() && suggests_secret(key.as_string());
      collect_secrets(element, starts_secret ? key.as_string() : name, is_secret || starts_secret, secrets);
    }
  } else if (is_secret && value.is_integer()) {
    secrets.push_back({name, std::to_string(value.as_integer())});
  } else if (is_secret && value.is_string()) {
    // What stands inside an interpolation names a secret, and is none.
    std::string text = without_marked_secrets(value.as_string());
    for (std::size_t start = text.find("%{"); start != std::string::npos; start = text.find("%{")) {
      text.replace(start, std::min(text.find('}', start), text.size()) - start + 1, " ");
    }
    if (trim(text) != stand_in_word) secrets.push_back({name, std::string(trim(text))});
  }
}

bool any_file_holds(const FuzzCase& searched, const std::string& text) {
  return std::ranges::any_of(searched.tree,
                             [&](const auto& file) { return file.second.content.find(text) != std::string::npos; });
}

}  // namespace

std::string without_marked_secrets(std::string text) {
  const auto replace = [&](std::string_view opening, std::string_view closing) {
    for (std::size_t start = text.find(opening); start != std::string::npos; start = text.find(opening, start + 1)) {
      const std::size_t end = text.find(closing, start);
      if (end != std::string::npos) text.replace(start, end + closing.size() - start, stand_in_word);
    }
  };
  replace("ENC[", "]");
  for (const std::string_view opening : {"DEC::", "DEC("}) {
    replace(opening, "]!");
    replace(opening, "]");
  }
  constexpr std::string_view dashes = "-----";
  for (std::size_t start = text.find("-----BEGIN "); start != std::string::npos;
       start = text.find("-----BEGIN ", start + 1)) {
    const std::size_t label_end = std::min(text.find(dashes, start + dashes.size()), text.size());
    if (text.substr(start, label_end - start).find("PRIVATE KEY") == std::string::npos) continue;
    const std::size_t footer = text.find("-----END ", start);
    const std::size_t end = footer == std::string::npos ? footer : text.find(dashes, footer + dashes.size());
    text.replace(start, end == std::string::npos ? end : end + dashes.size() - start, stand_in_word);
  }
  return text;
}

std::vector<PlainSecret> find_plain_secrets(const Resolver& resolver, const Value& facts) {
  std::vector<PlainSecret> secrets;
  collect_secrets(facts, "", false, secrets);
  // The site may well be broken, which is why it is being captured. What fails here is not looked at further.
  const auto ignoring_errors = [](const auto& step) {
    try {
      step();
    } catch (const Error&) {
      return;
    }
  };
  ignoring_errors([&] {
    for (const DataSource& source : resolver.survey().sources) {
      if (!source.data.is_hash()) continue;
      for (const Hash::Entry& entry : source.data.as_hash()) {
        if (!entry.key.is_string() || entry.key.as_string() == "lookup_options") continue;
        const std::string& key = entry.key.as_string();
        bool is_secret = suggests_secret(key);
        ignoring_errors([&] { is_secret = is_secret || resolver.is_sensitive(key); });
        collect_secrets(entry.value, key, is_secret, secrets);
        // The result also has what the secret interpolates from other keys and from facts.
        if (is_secret && !source.secret) {
          ignoring_errors(
              [&] { collect_secrets(resolver.find(quote_key(key)).value_or(Value()), key, true, secrets); });
        }
      }
    }
  });
  return secrets;
}

SecretMask::SecretMask(const std::vector<PlainSecret>& secrets, const FuzzCase& within) {
  for (const PlainSecret& secret : secrets) {
    if (!any_file_holds(within, secret.name)) continue;
    secrets_.push_back(secret);
    for (const std::string& piece : split_at_words(secret.text)) {
      if (is_word(piece)) words_.insert(piece);
    }
  }
}

std::string SecretMask::applied_to(const std::string& text) const {
  std::string masked;
  for (const std::string& piece : split_at_words(text)) masked += words_.contains(piece) ? stand_in_for(piece) : piece;
  return masked;
}

FuzzCase SecretMask::applied_to(FuzzCase masked, const std::function<bool(const FuzzCase&)>& is_acceptable) const {
  for (auto& [path, entry] : masked.tree) {
    std::vector<std::string> pieces = split_at_words(entry.content);
    for (std::string& piece : pieces) {
      if (!words_.contains(piece) || piece == stand_in_for(piece)) continue;
      const std::string word = std::exchange(piece, stand_in_for(piece));
      entry.content = join(pieces, "");
      if (!is_acceptable(masked)) piece = word;
    }
    entry.content = join(pieces, "");
  }
  // A shorter text may occur by chance.
  constexpr std::size_t telling_size = 6;
  for (const auto& [name, text] : secrets_) {
    if (text.size() < telling_size || name.find(text) != std::string::npos || !any_file_holds(masked, text)) continue;
    throw ArgumentError(
        fmt::format("the answer depends on the very text of '{}', which is a secret, so this lookup "
                    "cannot be captured",
                    name));
  }
  return masked;
}

}  // namespace hierax::harness
