#include "lookup/interpolation.h"

#include <algorithm>
#include <array>
#include <cctype>

#include "config/config.h"
#include "lookup/engine.h"
#include "lookup/key.h"
#include "ruby/inspect.h"
#include "support/limit_error.h"
#include "support/stack.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::lookup {

/// What stands between `%{` and `}`: a variable, or a function and its argument.
struct Interpolator::Expression {
  std::string_view function;  // empty for a bare variable
  std::string_view argument;

  static Expression parse(std::string_view text);
  bool is_variable() const { return function.empty() || function == "scope"; }
};

namespace {

// Data in which each key names the next twice takes exponential time even if its values stay empty. Past this many
// expansions, small results are remembered; large ones soon meet the limit on size.
constexpr std::uint64_t expansions_before_remembering = 2000;
constexpr std::uint64_t largest_remembered = 4096;

[[noreturn]] void fail_interpolation(std::string message, Explained explained = Explained::always) {
  throw InterpolationError(std::move(message), {}, {explained});
}

/// Text that takes its encoding from its first part that is not ASCII, as Ruby's does (fuzz/binary-meets-utf8).
class JoinedText {
 public:
  JoinedText(std::size_t likely_size, bool binary) : binary_(binary) { text_.reserve(likely_size); }

  void append(std::string_view part, bool binary) {
    if (binary != binary_ && !is_ascii(part)) {
      if (!is_ascii(text_)) {
        fail_interpolation("cannot join a binary string and UTF-8 text when neither is ASCII", Explained::never);
      }
      binary_ = binary;
    }
    text_ += part;
  }

  std::size_t size() const { return text_.size(); }
  Value to_value() && { return binary_ ? Value::binary_string(std::move(text_)) : Value(std::move(text_)); }

 private:
  std::string text_;
  bool binary_;
};

bool expands_to_nothing(std::string_view text) {
  constexpr std::array<std::string_view, 6> forms{"", "::", "\"\"", "''", "\"::\"", "'::'"};
  return std::ranges::find(forms, text) != forms.end();
}

// A plain key reaches a message only if some file has it too, but the segments of a dotted one need not exist.
bool may_quote_segments(const Error& error, std::string_view key) {
  return has_segments(key) && (error.kind() == ErrorKind::lookup || error.message().find(key) != std::string::npos);
}

bool is_match_variable(std::string_view name) {
  return !name.empty() && name.find_first_not_of("0123456789") == std::string_view::npos &&
         (name == "0" || name.front() != '0');
}

// "::::name" and "::::::name" name the variable of the class "", the top scope (interpolation/qualified-names).
std::optional<std::string_view> main_class_variable(std::string_view name) {
  const std::size_t separator = name.rfind("::");
  const std::string_view owner = name.substr(0, separator);
  if (owner != "::" && owner != "::::") return std::nullopt;
  return name.substr(separator + 2);
}

}  // namespace

// Puppet's pattern is anchored to lines, so in an expression of several lines any one may be the call.
Interpolator::Expression Interpolator::Expression::parse(std::string_view text) {
  if (text.find('(') == std::string_view::npos) return {{}, text};
  for (std::string_view rest = text;; rest.remove_prefix(rest.find('\n') + 1)) {
    const auto* word_end = std::ranges::find_if(
        rest, [](unsigned char character) { return std::isalnum(character) == 0 && character != '_'; });
    const std::string_view function(rest.begin(), word_end);
    const std::string_view call = rest.substr(function.size());
    if (!function.empty() && (call.starts_with("('") || call.starts_with("(\""))) {
      const std::size_t closing = call.find(call[1], 2);
      const std::string_view tail = closing == std::string_view::npos ? "" : call.substr(closing + 1);
      if (closing > 2 && (tail == ")" || tail.starts_with(")\n"))) return {function, call.substr(2, closing - 2)};
    }
    if (rest.find('\n') == std::string_view::npos) return {{}, text};
  }
}

std::optional<Value> find_variable(std::string_view name, const Engine& engine) {
  const Scope& scope = engine.scope();
  const std::string_view unqualified = name.starts_with("::") ? name.substr(2) : name;
  const Value* value = scope.find(unqualified);
  if (value == nullptr && name.starts_with("::::")) value = scope.find(main_class_variable(name).value_or(name));
  if (value != nullptr) return *value;

  constexpr std::string_view settings = "settings::";
  if (!unqualified.starts_with(settings)) return std::nullopt;
  const std::string_view setting = unqualified.substr(settings.size());
  if (setting == "strict") return std::array{"off", "warning", "error"}[static_cast<std::size_t>(scope.strict())];
  return config::setting(setting, scope.environment(), engine.options());
}

void Interpolator::bind(std::string_view name, const Value& value) {
  local_name_ = name;
  local_value_ = &value;
}

Value Interpolator::expand(const Value& value) {
  if (value.is_string()) return expand_string(value).at_line(value.line());
  check_stack_room();
  std::uint64_t size = 0;
  const auto expand_part = [&](const Value& part) {
    Value expanded = interpolate(part);
    check_growth(size += expanded.expanded_size(), value);
    return expanded;
  };
  Value result;
  if (value.is_array()) {
    Array elements;
    elements.reserve(value.as_array().size());
    for (const Value& element : value.as_array()) elements.push_back(expand_part(element));
    result = std::move(elements);
  } else {
    Hash entries;
    entries.reserve(value.as_hash().size());
    for (const auto& [key, member] : value.as_hash()) {
      Value expanded_key = expand_part(key);
      entries.set(std::move(expanded_key), expand_part(member));
    }
    result = std::move(entries);
  }
  const Limits& limits = invocation_.engine.options().limits;
  if (result.depth() > limits.nesting) throw limit_error("nested too deeply", limits, &Limits::nesting, position());
  return std::move(result).at_line(value.line());
}

Value Interpolator::expand_string(const Value& subject) {
  if (!in_foreign_value_) line_ = subject.line();
  const std::string_view text = subject.as_string();
  const Observed step(invocation_, [&] { return Step{Step::Kind::interpolation, std::string(text)}; });
  try {
    if (!subject.is_binary_string() && !is_valid_utf8(text)) {
      fail_interpolation("cannot interpolate a string that is not valid UTF-8", Explained::never);
    }
    JoinedText result(text.size(), subject.is_binary_string());
    std::string_view rest = text;
    for (std::size_t opening = rest.find("%{"); opening != std::string_view::npos; opening = rest.find("%{")) {
      const std::size_t closing = rest.find('}', opening);
      if (closing == std::string_view::npos) break;
      const std::string_view written = strip_as_ruby(rest.substr(opening + 2, closing - opening - 2));
      const bool is_whole_string = closing + 1 - opening == text.size();
      result.append(rest.substr(0, opening), subject.is_binary_string());
      rest.remove_prefix(closing + 1);
      if (expands_to_nothing(written)) continue;

      const Expression expression = Expression::parse(written);
      if (!expression.function.empty() && purpose_ >= Purpose::config) {
        fail_interpolation("Interpolation using method syntax is not allowed in this context");
      }
      if (expression.function == "alias") {
        if (is_whole_string) return evaluate(expression, text);
        fail_interpolation("'alias' interpolation is only permitted if the expression is equal to the entire string");
      }
      const Value value = evaluate(expression, text);
      if (value.is_string()) {
        result.append(value.as_string(), value.is_binary_string());
      } else {
        result.append(ruby::to_s(value), false);
      }
      check_growth(result.size() + rest.size() + 1, subject);
    }
    result.append(rest, subject.is_binary_string());
    return std::move(result).to_value();
  } catch (Error& error) {
    error.locate(position());
    throw;
  }
}

Value Interpolator::evaluate(const Expression& expression, std::string_view subject) {
  // A hierarchy names a few variables in dozens of paths. Like Puppet, this warns of an undefined one only once.
  const bool repeats = purpose_ == Purpose::location || ++invocation_.expansions >= expansions_before_remembering;
  if (!repeats || invocation_.observer != nullptr || local_value_ != nullptr) {
    return evaluate_afresh(expression, subject);
  }
  const Invocation::Setting& setting = invocation_.setting;
  std::string key{static_cast<char>(purpose_), static_cast<char>(setting.hiera3_scope),
                  static_cast<char>(setting.global_only), static_cast<char>(setting.reading_options)};
  key.append(expression.function).append(":").append(expression.argument);
  auto& remembered = invocation_.remembered_expansions;
  if (const auto found = remembered.find(key); found != remembered.end()) return found->second;
  Value value = evaluate_afresh(expression, subject);
  if (value.expanded_size() <= largest_remembered) remembered.emplace(std::move(key), value);
  return value;
}

Value Interpolator::evaluate_afresh(const Expression& expression, std::string_view subject) {
  check_stack_room();
  const std::string_view function = expression.function;
  const std::uint64_t secrets_before = invocation_.secrets_found;
  Value value;
  try {
    if (expression.is_variable()) {
      value = read_variable(expression.argument, subject);
    } else if (function == "literal") {
      value = expression.argument;
    } else if (function == "lookup" || function == "hiera" || function == "alias") {
      value = look_up(expression.argument);
    } else {
      fail_interpolation(fmt::format("Unknown interpolation method '{}'", shown(function)));
    }
  } catch (const LookupError& error) {
    if (purpose_ != Purpose::secret_data || !may_quote_segments(error, expression.argument)) throw;
    throw LookupError("a decrypted value names a dotted key that cannot be followed", {}, {error.details().explained});
  }
  if (function == "alias") return value;
  // What came back is interpolated once more, which undoes an escape (field/escape-lost-through-lookup).
  const Invocation::Resolving resolving(invocation_, expression.argument, expression.is_variable());
  const Temporarily foreign(in_foreign_value_, true);
  const Temporarily purpose(purpose_, invocation_.secrets_found > secrets_before ? Purpose::secret_data : purpose_);
  return interpolate(value);
}

Value Interpolator::look_up(std::string_view key) {
  Invocation::Setting nested = invocation_.setting;
  const Limits& limits = invocation_.engine.options().limits;
  if (++nested.chain_length > limits.lookup_chain) {
    throw limit_error(fmt::format("too long a chain of lookups leads to '{}'", shown(key)), limits,
                      &Limits::lookup_chain);
  }
  nested.hiera3_scope = nested.hiera3_scope && nested.global_only;
  const Temporarily setting(invocation_.setting, nested);
  if (!split_key(key)) throw LookupError(fmt::format("Syntax error in key: '{}'", shown(key)));

  if (const Value* value = nested.override_values != nullptr ? nested.override_values->find(key) : nullptr)
    return *value;
  if (std::optional<Value> value = invocation_.engine.lookup(key, nullptr, invocation_)) return std::move(*value);
  if (const Value* value = nested.default_values != nullptr ? nested.default_values->find(key) : nullptr) return *value;
  invocation_.warn({WarningKind::dangling_lookup,
                    fmt::format("the key '{}' has no value, so \"\" stands for it", shown(key)), position(),
                    std::string(shown(key))});
  return "";
}

Value Interpolator::variable(const Value& expression) {
  line_ = expression.line();
  return read_variable(expression.as_string(), "mapped_path[0]");
}

Value Interpolator::read_variable(std::string_view expression, std::string_view subject) {
  if (!has_segments(expression)) return root_variable(expression);
  const std::optional<Array> segments = split_key(expression);
  if (!segments) throw LookupError(fmt::format("Syntax error in string: {}", shown(subject)));
  if (!segments->front().is_string()) {
    fail_interpolation(fmt::format("the variable '{}' starts with a number", shown(expression)),
                       Explained::in_lower_layers);
  }
  Value root = root_variable(segments->front().as_string());
  if (root.is_undef() || segments->size() == 1) return root;
  return follow_segments(root, std::span(*segments).subspan(1), shown(expression), invocation_).value_or(Value());
}

Value Interpolator::root_variable(std::string_view name) {
  const Observed step(invocation_, [] { return Step{Step::Kind::scope, "Global Scope"}; });
  const Invocation::Setting& setting = invocation_.setting;
  if (const Value* value = setting.override_values != nullptr ? setting.override_values->find(name) : nullptr) {
    invocation_.report(Event::found_in_overrides, name, *value);
    return *value;
  }
  if (std::optional<Value> value = scope_variable(name)) {
    invocation_.report(Event::found, name, *value);
    return std::move(*value);
  }
  const Value* fallback = setting.default_values != nullptr ? setting.default_values->find(name) : nullptr;
  if ((fallback == nullptr || setting.hiera3_scope) && !is_match_variable(name)) report_undefined(name);
  if (fallback == nullptr) return {};
  invocation_.report(Event::found_in_defaults, name, *fallback);
  return *fallback;
}

std::optional<Value> Interpolator::scope_variable(std::string_view name) const {
  if (local_value_ != nullptr && (name == local_name_ || main_class_variable(name) == local_name_))
    return *local_value_;
  const bool as_hiera3 = invocation_.setting.hiera3_scope;
  // No class is calling, so Hiera 3's own variables are empty, and it takes "" for undef.
  if (as_hiera3 && (name == "calling_class" || name == "calling_class_path" || name == "calling_module"))
    return Value();
  std::optional<Value> value = find_variable(name, invocation_.engine);
  if (!value && name == "caller_module_name") return Value();
  if (as_hiera3 && value && value->is_string() && value->as_string().empty()) return Value();
  return value;
}

void Interpolator::report_undefined(std::string_view name) const {
  const Strict strict = invocation_.engine.scope().strict();
  if (strict == Strict::off) return;
  const std::string problem = fmt::format("Undefined variable '{}'", shown(name));
  const bool in_config = purpose_ >= Purpose::config;
  if (strict == Strict::error && purpose_ != Purpose::location) {
    if (in_config) throw config::config_issue(problem, position());
    fail_interpolation(problem, Explained::never);
  }
  invocation_.warn({in_config ? WarningKind::undefined_path_variable : WarningKind::undefined_variable, problem,
                    position(), std::string(shown(name))});
}

void Interpolator::check_growth(std::uint64_t size, const Value& original) const {
  const Limits& limits = invocation_.engine.options().limits;
  if (size > original.expanded_size() && size - original.expanded_size() > limits.interpolated_size) {
    throw limit_error("interpolation makes the value too large", limits, &Limits::interpolated_size, position());
  }
}

}  // namespace hierax::lookup
