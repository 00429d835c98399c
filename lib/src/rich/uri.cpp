#include "rich/uri.h"

#include <arpa/inet.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "rich/letter_case.h"
#include "rich/support.h"
#include "ruby/number.h"
#include "ruby/regex.h"

namespace hierax::types {
namespace {

struct Scheme {
  std::string_view ruby_class;
  int port;
};

constexpr std::array<Scheme, 9> known_schemes{{{"File", 0},
                                               {"FTP", 21},
                                               {"HTTP", 80},
                                               {"HTTPS", 443},
                                               {"LDAP", 389},
                                               {"LDAPS", 636},
                                               {"MailTo", 0},
                                               {"WS", 80},
                                               {"WSS", 443}}};

Scheme scheme_named(const std::optional<std::string>& name) {
  for (const Scheme& scheme : known_schemes) {
    if (equal_ignoring_ascii_case(scheme.ruby_class, name.value_or(""))) return scheme;
  }
  return {"Generic", 0};
}

void require_valid(bool valid, std::string_view part) {
  if (!valid) fail("the {} of the URI is not valid", part);
}

bool is_letter(char character) {
  return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

bool is_hex_digit(char character) {
  return std::isxdigit(static_cast<unsigned char>(character)) != 0;
}

bool is_scheme(std::string_view text) {
  return !text.empty() && is_letter(text.front()) && std::ranges::all_of(text, [](char next) {
    return is_letter(next) || is_digit(next) || next == '+' || next == '-' || next == '.';
  });
}

// Whether the text has only RFC 3986's unreserved characters, sub-delimiters, percent escapes and `extra`.
bool is_spelled_with(std::string_view text, std::string_view extra) {
  const std::string marks = fmt::format("-._~!$&'()*+,;={}", extra);
  while (true) {
    take_while(text,
               [&](char next) { return is_letter(next) || is_digit(next) || marks.find(next) != std::string::npos; });
    if (text.empty()) return true;
    if (!skip(text, "%") || take_while(text, is_hex_digit, 2).size() != 2) return false;
  }
}

bool is_host(std::string_view host) {
  if (!host.starts_with('[') || !host.ends_with(']')) return is_spelled_with(host, "");
  std::string_view address = host.substr(1, host.size() - 2);
  if (address.find_first_of(std::string_view("%\0", 2)) != std::string_view::npos) return false;
  if (skip(address, "v")) {
    return !take_while(address, is_hex_digit).empty() && skip(address, ".") && !address.empty() &&
           is_spelled_with(address, ":");
  }
  in6_addr parsed{};
  return inet_pton(AF_INET6, std::string(address).c_str(), &parsed) == 1;
}

// Drops tabs and line ends, and escapes blanks, control characters, bytes beyond ASCII and `marks`.
std::string percent_escaped(std::string_view text, std::string_view marks) {
  constexpr std::string_view hex_digits = "0123456789ABCDEF";
  std::string escaped;
  for (const char character : text) {
    if (character == '\t' || character == '\r' || character == '\n') continue;
    const auto byte = static_cast<unsigned char>(character);
    if (byte <= ' ' || byte > '~' || marks.find(character) != std::string_view::npos) {
      escaped += fmt::format("%{}{}", hex_digits[byte / 16], hex_digits[byte % 16]);
    } else {
      escaped += character;
    }
  }
  return escaped;
}

std::string escaped_query(std::string query) {
  std::erase_if(query, [](char next) { return next == '\t' || next == '\r' || next == '\n'; });
  for (std::size_t index = 0; index + 2 < query.size(); ++index) {
    require_valid(query[index] != '%' || is_hex_digit(query[index + 1]) || is_hex_digit(query[index + 2]), "query");
  }
  return percent_escaped(query, "\"#'<>`");
}

// Removes and returns what follows the first `mark`.
std::optional<std::string> cut_after(std::string_view& text, char mark) {
  const std::size_t position = text.find(mark);
  if (position == std::string_view::npos) return std::nullopt;
  std::string tail(text.substr(position + 1));
  text = text.substr(0, position);
  return tail;
}

// An FTP path is relative to the login folder; "%2F" at its start makes it absolute.
std::string ftp_path(std::string_view path) {
  skip(path, "/");
  return skip(path, "%2F") ? fmt::format("/{}", path) : std::string(path);
}

}  // namespace

Uri Uri::parse(std::string_view text) {
  if (!is_ascii(text)) fail("a URI must be ASCII");
  Uri uri;
  uri.fragment_ = cut_after(text, '#');
  require_valid(is_spelled_with(uri.fragment_.value_or(""), ":@/?"), "fragment");
  uri.query_ = cut_after(text, '?');
  if (const std::size_t colon = text.find(':'); colon < text.find('/')) {
    uri.scheme_ = text.substr(0, colon);
    text.remove_prefix(colon + 1);
  }
  if (skip(text, "//")) uri.read_authority(take_while(text, [](char next) { return next != '/'; }));
  uri.path_ = text;
  uri.check_characters();
  if (uri.scheme_ && !text.empty() && !text.starts_with('/')) {
    uri.opaque_ = uri.query_ ? fmt::format("{}?{}", text, *uri.query_) : std::string(text);
    uri.path_ = uri.query_ = std::nullopt;
  }
  uri.settle();
  return uri;
}

void Uri::read_authority(std::string_view authority) {
  const std::size_t at = authority.find('@');
  if (at != std::string_view::npos) {
    if (at > 0) userinfo_ = authority.substr(0, at);
    authority.remove_prefix(at + 1);
  }
  const std::size_t colon = authority.find(':', authority.starts_with('[') ? authority.find(']') : 0);
  host_ = authority.substr(0, colon);
  if (!scheme_ && at == std::string_view::npos && host_->empty()) host_.reset();
  if (colon == std::string_view::npos) return;
  const std::string_view port = authority.substr(colon + 1);
  require_valid(std::ranges::all_of(port, is_digit), "port");
  port_ = ruby::parse_integer(port).value_or(Value());
}

Uri Uri::build(const Value& parts) {
  const auto part = [&](std::string_view name) {
    const Value value = entry_or_undef(parts, name);
    return value.is_string() ? Part(value.as_string()) : std::nullopt;
  };
  Uri uri;
  uri.scheme_ = part("scheme");
  uri.userinfo_ = part("userinfo");
  uri.host_ = part("host");
  uri.port_ = entry_or_undef(parts, "port");
  uri.path_ = part("path");
  uri.query_ = part("query");
  uri.fragment_ = part("fragment");
  uri.opaque_ = part("opaque");
  if (uri.host_ && !uri.host_->starts_with('[') && uri.host_->find(':') != std::string::npos) {
    uri.host_ = fmt::format("[{}]", *uri.host_);
  }
  // Ruby's builders for these schemes look for parts of their own, and drop the ones that Puppet passes.
  const std::string_view kind = scheme_named(uri.scheme_).ruby_class;
  if (kind == "MailTo") fail("a mailto URI cannot be made from a hash");
  if (kind.starts_with("LDAP")) uri.query_ = "";
  if (kind == "FTP") {
    require_valid(uri.path_.has_value(), "path");
    uri.path_ = uri.path_->starts_with('/') ? "/%2F" + uri.path_->substr(1) : '/' + *uri.path_;
  }
  require_valid(kind != "File" || !uri.userinfo_, "userinfo");
  require_valid(!uri.scheme_ || !uri.path_ || uri.path_->starts_with('/'), "path");
  require_valid(!uri.opaque_ || !(uri.opaque_->starts_with('/') || uri.userinfo_ || uri.host_ || uri.path_ ||
                                  !uri.port_.is_undef() || kind == "File"),
                "opaque part");
  uri.check_characters();
  uri.settle();
  return uri;
}

void Uri::check_characters() const {
  require_valid(!scheme_ || is_scheme(*scheme_), "scheme");
  require_valid(is_spelled_with(userinfo_.value_or(""), ":"), "userinfo");
  require_valid(is_host(host_.value_or("")), "host");
  require_valid(is_spelled_with(path_.value_or(""), ":@/"), "path");
}

// Applies the rules of the scheme.
void Uri::settle() {
  const auto [kind, default_port] = scheme_named(scheme_);
  if (scheme_) scheme_ = ascii_lower(*scheme_);
  if (query_) query_ = escaped_query(*query_);
  if (fragment_) fragment_ = percent_escaped(*fragment_, "");
  if (!path_ && !opaque_) path_ = "";
  if (port_.is_undef() && default_port != 0) port_ = default_port;
  if (kind == "File") {
    if (!host_ || host_ == "localhost") host_ = "";
    userinfo_.reset();
    port_ = nullptr;
  } else if (kind == "FTP") {
    require_valid(path_.has_value(), "path");
    const std::string path = ftp_path(*path_);
    path_ = path.starts_with('/') ? "/%2F" + path.substr(1) : '/' + path;
  } else if (kind.starts_with("LDAP")) {
    require_valid(path_.has_value(), "path");
    require_valid(!fragment_, "fragment");
  } else if (kind == "MailTo") {
    settle_mailto();
  }
}

void Uri::settle_mailto() {
  static const ruby::Regex recipients(R"(\A(?:[^@,;]+@[^@,;]+(?:[,;]|\z))*\z)");
  if (!opaque_ && query_) opaque_ = '?' + *query_;
  require_valid(opaque_ && recipients.search(opaque_->substr(0, opaque_->find('?'))), "address");
  if (const std::size_t mark = opaque_->find('?'); mark != std::string::npos) {
    const std::size_t last = opaque_->find_last_not_of('&');
    opaque_->resize(last == mark ? mark : last + 1);
  }
}

Hash Uri::parts() const {
  Hash present;
  const auto add = [&](const char* name, const Part& part) {
    if (part) present.set(name, *part);
  };
  add("scheme", scheme_);
  add("userinfo", userinfo_);
  add("host", host_);
  if (!port_.is_undef()) present.set("port", port_);
  add("path", scheme_ == "ftp" ? ftp_path(*path_) : path_);
  add("query", query_);
  add("fragment", fragment_);
  add("opaque", opaque_);
  return present;
}

Hash Uri::as_conditions() const {
  const bool has_web_port = (scheme_ == "http" && port_ == 80) || (scheme_ == "https" && port_ == 443);
  Hash conditions;
  for (const auto& [name, part] : parts()) {
    if (name == "port") {
      // Puppet keeps this as a string, so it never equals a URI's numeric port (scenario types/uri).
      if (!has_web_port) conditions.set(name, ruby::integer_to_s(part));
    } else if (!part.as_string().empty() || (name != "host" && name != "path")) {
      conditions.set(name, name == "host" ? ascii_lower(part.as_string()) : part);
    }
  }
  return conditions;
}

std::string Uri::to_string() const {
  std::string text = scheme_ ? *scheme_ + ':' : "";
  if (opaque_) {
    text += *opaque_;
  } else {
    if (host_ || scheme_ == "postgres") text += "//";
    if (userinfo_) text += *userinfo_ + '@';
    text += host_.value_or("");
    const int default_port = scheme_named(scheme_).port;
    if (!port_.is_undef() && (default_port == 0 || port_ != default_port)) text += ':' + ruby::integer_to_s(port_);
    text += *path_;
    if (query_) text += '?' + *query_;
  }
  return fragment_ ? fmt::format("{}#{}", text, *fragment_) : text;
}

std::string Uri::inspect() const {
  return fmt::format("#<URI::{} {}>", scheme_named(scheme_).ruby_class, to_string());
}

}  // namespace hierax::types
