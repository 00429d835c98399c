#include "fuzz/grammar.h"

#include <algorithm>
#include <charconv>
#include <optional>

#include "hierax/error.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

constexpr std::string_view opening = "‹";
constexpr std::string_view closing = "›";
constexpr std::string_view or_mark = "¦";
constexpr std::string_view separator_mark = "§";

/// The first `mark` that is not inside brackets.
std::size_t find_outside_brackets(std::string_view pattern, std::string_view mark) {
  std::size_t depth = 0;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    if (pattern[at] != mark.front() && pattern[at] != opening.front()) continue;
    const std::string_view rest = pattern.substr(at);
    if (depth == 0 && rest.starts_with(mark)) return at;
    if (rest.starts_with(opening)) ++depth;
    if (rest.starts_with(closing)) --depth;
  }
  return std::string_view::npos;
}

std::vector<std::string_view> split_outside_brackets(std::string_view pattern, std::string_view mark) {
  std::vector<std::string_view> parts;
  for (std::size_t at = 0; (at = find_outside_brackets(pattern, mark)) != std::string_view::npos;) {
    parts.push_back(pattern.substr(0, at));
    pattern.remove_prefix(at + mark.size());
  }
  parts.push_back(pattern);
  return parts;
}

/// Takes a number and the `suffix` after it off the front of `text`, if both are there.
std::optional<std::size_t> take_number(std::string_view& text, char suffix) {
  std::size_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  const auto digits = static_cast<std::size_t>(end - text.data());
  if (error != std::errc() || !text.substr(digits).starts_with(suffix)) return std::nullopt;
  text.remove_prefix(digits + 1);
  return number;
}

/// A line break and the white space that continues the last line of `text`, list dashes counting as white space.
std::string continuation_of(std::string_view text) {
  const std::string_view line = text.substr(text.rfind('\n') + 1);
  std::size_t indent = 0;
  while (line.substr(indent).starts_with(' ') || line.substr(indent).starts_with("- ")) ++indent;
  return '\n' + std::string(indent, ' ');
}

}  // namespace

class Grammar::Expander {
 public:
  Expander(const Grammar& grammar, Random& random) : grammar_(grammar), random_(random) {}

  std::string expand(std::string_view pattern) {
    const std::vector<std::string_view> choices = split_outside_brackets(pattern, or_mark);
    pattern = pick(choices);
    std::string text;
    std::string line_break;
    for (std::size_t start = 0; (start = pattern.find(opening)) != std::string_view::npos;) {
      const std::string_view literal = pattern.substr(0, start);
      if (line_break.empty() || literal.find('\n') != std::string_view::npos) line_break = continuation_of(literal);
      text += literal;
      pattern.remove_prefix(start + opening.size());
      const std::size_t end = find_outside_brackets(pattern, closing);
      if (end == std::string_view::npos) throw ArgumentError(fmt::format("no closing bracket in '{}'", pattern));
      text += replace_all(evaluate(pattern.substr(0, end)), "\n", line_break);
      pattern.remove_prefix(end + closing.size());
    }
    return text += pattern;
  }

  Counts uses;

 private:
  template <class Element>
  const Element& pick(const std::vector<Element>& elements) {
    return elements.size() == 1 ? elements.front() : elements[random_.below(elements.size())];
  }

  std::string evaluate(std::string_view inside) {
    if (inside == "#") return fmt::format("{}", ++last_number_);
    if (inside.starts_with('$')) return value_of(std::string(inside.substr(1)));
    if (const auto percent = take_number(inside, '%')) return random_.below(100) < *percent ? expand(inside) : "";
    std::string_view counted = inside;
    if (const auto least = take_number(counted, '-')) {
      if (const auto most = take_number(counted, '*'))
        return repeat(counted, *least + random_.below(*most - *least + 1));
    }
    const std::size_t name_end = std::min(inside.find_first_not_of("abcdefghijklmnopqrstuvwxyz_"), inside.size());
    const std::string_view sign = inside.substr(name_end, 2);
    if (sign == ":=" || sign == "+=") {
      std::string value = expand(inside.substr(name_end + sign.size()));
      std::vector<std::string>& values = variables_[std::string(inside.substr(0, name_end))];
      if (sign == ":=") values.clear();
      values.push_back(std::move(value));
      return "";
    }
    const bool is_choice = find_outside_brackets(inside, or_mark) != std::string_view::npos;
    return is_choice ? expand(inside) : apply_rule(expand(inside));
  }

  std::string value_of(const std::string& variable) {
    const auto values = variables_.find(variable);
    if (values == variables_.end()) throw ArgumentError(fmt::format("the variable '{}' has no value", variable));
    return pick(values->second);
  }

  std::string repeat(std::string_view pattern, std::size_t count) {
    const std::vector<std::string_view> parts = split_outside_brackets(pattern, separator_mark);
    std::string text;
    for (std::size_t done = 0; done < count; ++done) {
      if (done > 0 && parts.size() > 1) text += expand(parts[1]);
      text += expand(parts[0]);
    }
    return text;
  }

  std::string apply_rule(const std::string& name) {
    const auto rule = grammar_.rules_.find(name);
    if (rule == grammar_.rules_.end()) throw ArgumentError(fmt::format("there is no rule '{}'", name));
    ++uses[name];
    std::size_t total = 0;
    for (const Alternative& alternative : rule->second) total += alternative.weight;
    auto chosen = rule->second.begin();
    for (std::size_t ticket = random_.below(total); ticket >= chosen->weight; ++chosen) ticket -= chosen->weight;
    return expand(chosen->pattern);
  }

  const Grammar& grammar_;
  Random& random_;
  std::map<std::string, std::vector<std::string>> variables_;
  std::size_t last_number_ = 0;
};

Grammar::Grammar(std::string_view source) {
  constexpr std::string_view continued = "    ";
  std::map<std::string, std::vector<std::string>> entries;
  std::vector<std::string>* current = nullptr;
  for (const std::string& line : split(source, '\n')) {
    if (line.empty() || line.starts_with('#')) continue;
    if (!line.starts_with(' ')) {
      const auto [entry, is_new] = entries.try_emplace(line);
      if (!is_new) throw ArgumentError(fmt::format("the rule '{}' is defined twice", line));
      current = &entry->second;
    } else if (current == nullptr) {
      throw ArgumentError(fmt::format("'{}' belongs to no rule", trim(line)));
    } else if (line.starts_with(continued) && !current->empty()) {
      current->back() += '\n' + line.substr(continued.size());
    } else {
      current->emplace_back(trim(line));
    }
  }
  for (const auto& [name, lines] : entries) {
    if (lines.empty()) throw ArgumentError(fmt::format("the rule '{}' has no alternative", name));
    for (std::string_view line : lines) {
      const std::size_t weight = take_number(line, '*').value_or(1);
      for (const std::string_view pattern : split_outside_brackets(line, or_mark)) {
        rules_[name].push_back({weight, replace_all(trim(pattern), "⏎", "\n")});
      }
    }
  }
}

Grammar::Expansion Grammar::expand(std::string_view pattern, Random& random) const {
  Expander expander(*this, random);
  std::string text = expander.expand(pattern);
  return {std::move(text), std::move(expander.uses)};
}

std::vector<std::string> Grammar::rule_names() const {
  std::vector<std::string> names;
  names.reserve(rules_.size());
  for (const auto& [name, alternatives] : rules_) names.push_back(name);
  return names;
}

}  // namespace hierax::harness
