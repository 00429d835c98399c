#include "fleet/model/nodes/path_pattern.h"

#include <algorithm>
#include <array>

#include "ruby/glob.h"
#include "ruby/glob_pattern.h"
#include "support/paths.h"
#include "support/text.h"
#include "support/utf8.h"
#include "value/template.h"

namespace hierax::fleet {
namespace {

// While a pattern is handled as a path and as a glob, a variable is its number between two of these. No path has one.
constexpr char variable_mark = '\0';

// A path with dozens of variables in a row could otherwise be tried in countless ways.
constexpr int most_match_steps = 200'000;

bool may_hold_slash(std::string_view variable) {
  constexpr std::array<std::string_view, 15> names{"certname",
                                                   "clientcert",
                                                   "fqdn",
                                                   "hostname",
                                                   "domain",
                                                   "environment",
                                                   "osfamily",
                                                   "operatingsystem",
                                                   "operatingsystemrelease",
                                                   "operatingsystemmajrelease",
                                                   "lsbdistcodename",
                                                   "kernel",
                                                   "virtual",
                                                   "module_name",
                                                   "calling_module"};
  return !variable.starts_with("facts.os.") && !variable.starts_with("os.") &&
         std::ranges::find(names, variable.substr(variable.rfind('.') + 1)) == names.end();
}

}  // namespace

class PathPattern::Reader {
 public:
  explicit Reader(const Level& level) : level_(level) {}

  std::vector<PathPattern> read(const std::vector<std::string>& datadirs) {
    std::vector<PathPattern> patterns;
    for (const std::string& written : level_.patterns) {
      const std::string path = with_marks(written, !level_.has_globs);
      for (const std::string& datadir : datadirs) {
        const std::string glob = datadir.empty() ? "/**" + path_from("/", path) : path_from(datadir, path);
        for (const std::string& choice : ruby::expand_braces(glob, {})) patterns.push_back(tokens_of(choice));
      }
    }
    return patterns;
  }

  /// The text as a glob, with marks in place of its variables.
  std::string with_marks(std::string_view text, bool is_literal) {
    const auto as_glob = [&](std::string_view part) {
      const std::string plain = replace_all(part, std::string(1, variable_mark), "");
      return is_literal ? ruby::escape_glob(plain) : plain;
    };
    const Template parsed(text);
    std::string glob;
    for (const Template::Part& part : parsed.parts()) {
      glob += as_glob(part.text_before);
      if (part.is_empty()) continue;
      glob += fmt::format("{0}{1}{0}", variable_mark, variables_.size());
      variables_.emplace_back(part.argument.substr(part.argument.starts_with("::") ? 2 : 0));
    }
    return glob + as_glob(parsed.rest());
  }

 private:
  PathPattern tokens_of(std::string_view glob) const {
    using enum Token::Kind;
    PathPattern pattern;
    std::vector<Token>& tokens = pattern.tokens_;
    for (std::size_t at = 0; at < glob.size(); ++at) {
      if (glob[at] == variable_mark) {
        const std::size_t end = glob.find(variable_mark, at + 1);
        tokens.push_back({variable, variables_.at(std::stoul(std::string(glob.substr(at + 1, end - at - 1))))});
        at = end;
      } else if (glob.substr(at).starts_with("**/") && (at == 0 || glob[at - 1] == '/')) {
        tokens.push_back({any_folders, ""});
        at += 2;
      } else if (glob[at] == '*') {
        tokens.push_back({any_text, ""});
      } else if (glob[at] == '?') {
        tokens.push_back({one_character, "?"});
      } else if (const std::size_t end = glob[at] == '[' ? glob.find(']', at) : std::string_view::npos;
                 end != std::string_view::npos) {
        tokens.push_back({one_character, std::string(glob.substr(at, end + 1 - at))});
        at = end;
      } else {
        if (glob[at] == '\\' && at + 1 < glob.size() && glob[at + 1] != variable_mark) ++at;
        if (tokens.empty() || tokens.back().kind != text) tokens.push_back({text, ""});
        tokens.back().text += glob[at];
      }
    }
    return pattern;
  }

  const Level& level_;
  std::vector<std::string> variables_;
};

class PathPattern::Matcher {
 public:
  Matcher(const std::vector<Token>& tokens, std::string_view file, Fit fit) : tokens_(tokens), file_(file), fit_(fit) {}

  std::optional<Bindings> match() { return rest_matches(0, 0) ? std::optional(std::move(bindings_)) : std::nullopt; }

 private:
  bool rest_matches(std::size_t index, std::size_t at) {
    if (index == tokens_.size()) return at == file_.size();
    if (++steps_ > most_match_steps) return false;
    const Token& token = tokens_[index];
    switch (token.kind) {
      case Token::Kind::text: return text_matches(token.text, index, at);
      case Token::Kind::variable: return variable_matches(token.text, index, at);
      case Token::Kind::any_text: return !is_hidden_name(at) && rest_matches_between(index + 1, at, end_of_name(at));
      case Token::Kind::any_folders: return folders_match(index, at);
      case Token::Kind::one_character: break;
    }
    if (at == end_of_name(at) || is_hidden_name(at)) return false;
    const std::string_view character = file_.substr(at, first_character_size(file_.substr(at)));
    return ruby::matches_name("x" + token.text, fmt::format("x{}", character)) &&
           rest_matches(index + 1, at + character.size());
  }

  bool text_matches(std::string_view text, std::size_t index, std::size_t at) {
    // An empty variable between two slashes leaves both, and a path takes them for one.
    if (text.starts_with('/') && at > 0 && file_[at - 1] == '/') text.remove_prefix(1);
    return file_.substr(at).starts_with(text) && rest_matches(index + 1, at + text.size());
  }

  bool variable_matches(const std::string& name, std::size_t index, std::size_t at) {
    const auto [binding, is_new] = bindings_.try_emplace(name);
    if (!is_new) return text_matches(binding->second, index, at);
    const std::size_t last = fit_ == Fit::loose && may_hold_slash(name) ? file_.size() : end_of_name(at);
    for (std::size_t end = at + 1; end <= last; ++end) {
      binding->second = file_.substr(at, end - at);
      if (file_[end - 1] != '/' && rest_matches(index + 1, end)) return true;
    }
    binding->second.clear();
    if (fit_ == Fit::loose && rest_matches(index + 1, at)) return true;
    bindings_.erase(binding);
    return false;
  }

  bool folders_match(std::size_t index, std::size_t at) {
    // At the very start they stand for a whole datadir, and that may lie in a hidden folder.
    for (; at < file_.size(); at = end_of_name(at) + 1) {
      if (rest_matches(index + 1, at)) return true;
      if (is_hidden_name(at) && (index > 1 || tokens_.front().text != "/")) return false;
    }
    return false;
  }

  bool rest_matches_between(std::size_t index, std::size_t first, std::size_t last) {
    for (std::size_t at = first; at <= last; ++at) {
      if (rest_matches(index, at)) return true;
    }
    return false;
  }

  std::size_t end_of_name(std::size_t at) const { return std::min(file_.find('/', at), file_.size()); }
  bool is_hidden_name(std::size_t at) const { return at > 0 && file_.substr(at - 1).starts_with("/."); }

  const std::vector<Token>& tokens_;
  std::string_view file_;
  Fit fit_;
  Bindings bindings_;
  int steps_ = 0;
};

std::vector<PathPattern> PathPattern::of(const Level& level) {
  Reader reader(level);
  std::vector<std::string> datadirs{reader.with_marks(level.datadir_pattern, true)};
  if (std::string known = ruby::escape_glob(level.datadir); known != datadirs.front())
    datadirs.insert(datadirs.begin(), std::move(known));
  return reader.read(datadirs);
}

std::vector<PathPattern> PathPattern::from_any_folder(const Level& level) {
  return Reader(level).read({""});
}

std::optional<Bindings> PathPattern::match(std::string_view file, Fit fit) const {
  const Token& last = tokens_.back();
  if (last.kind == Token::Kind::text && !file.ends_with(last.text)) return std::nullopt;
  return Matcher(tokens_, file, fit).match();
}

std::string PathPattern::fixed_folder() const {
  const std::string& start = tokens_.front().text;
  return path_from(start.substr(0, start.rfind('/') + 1));
}

std::size_t PathPattern::fixed_size() const {
  std::size_t size = 0;
  for (const Token& token : tokens_) size += token.kind == Token::Kind::text ? token.text.size() : 0;
  return size;
}

}  // namespace hierax::fleet
