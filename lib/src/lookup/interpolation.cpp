#include "lookup/interpolation.h"

#include "config/config.h"
#include "lookup/key.h"
#include "ruby/inspect.h"
#include "support/limit_error.h"
#include "support/stack.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::lookup {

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

bool is_match_variable(std::string_view name) {
  return !name.empty() && name.find_first_not_of("0123456789") == std::string_view::npos &&
         (name == "0" || name.front() != '0');
}

}  // namespace

void Interpolator::bind(std::string_view name, const Value& value) {
  local_name_ = name;
  local_value_ = &value;
}

Value Interpolator::expand(const Value& value) {
  if (value.is_string()) return expand_string(value).at_line(value.line(), value.column());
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
  const Limits& limits = invocation_.node.limits();
  if (result.depth() > limits.nesting) throw limit_error("nested too deeply", limits, &Limits::nesting, position());
  return std::move(result).at_line(value.line(), value.column());
}

Value Interpolator::expand_string(const Value& subject) {
  if (!in_foreign_value_) {
    line_ = subject.line();
    column_ = subject.column();
  }
  const std::string_view text = subject.as_string();
  const Temporarily secrecy(in_secret_, subject.has_mark(Value::secret));
  const Observed step(invocation_, [&] {
    return Step{.kind = Step::Kind::interpolation, .name = std::string(text), .is_secret = in_secret_};
  });
  try {
    const bool is_binary = subject.is_binary_string();
    const Template& parsed = subject.as_template();
    if (!is_binary && !parsed.is_utf8()) {
      fail_interpolation("cannot interpolate a string that is not valid UTF-8", Explained::never);
    }
    JoinedText result(text.size() + 16, is_binary);
    Value::Marks marks = subject.marks();
    for (const Template::Part& part : parsed.parts()) {
      result.append(part.text_before, is_binary);
      if (part.is_empty()) continue;
      if (!part.function.empty() && purpose_ != Purpose::data) {
        fail_interpolation("Interpolation using method syntax is not allowed in this context");
      }
      if (part.function == "alias") {
        if (parsed.is_one_part()) return evaluate(part, text).marked(marks);
        fail_interpolation("'alias' interpolation is only permitted if the expression is equal to the entire string");
      }
      const Value value = evaluate(part, text);
      marks |= value.marks();
      if (value.is_string()) {
        result.append(value.as_string(), value.is_binary_string());
      } else if (!value.is_undef()) {
        result.append(ruby::to_s(value), false);
      }
      check_growth(result.size() + 1, subject);
    }
    result.append(parsed.rest(), is_binary);
    check_growth(result.size() + 1, subject);
    Value joined = std::move(result).to_value();
    return marks == 0 ? std::move(joined) : joined.marked(marks);
  } catch (Error& error) {
    error.locate(position());
    throw;
  }
}

Value Interpolator::evaluate(const Template::Part& part, std::string_view subject) {
  if (invocation_.explainer != nullptr || local_value_ != nullptr) return evaluate_afresh(part, subject);
  if (purpose_ == Purpose::location && !in_foreign_value_) return evaluate_in_path(part, subject);
  if (++invocation_.expansions < expansions_before_remembering) return evaluate_afresh(part, subject);
  const Invocation::Setting& setting = invocation_.setting;
  std::string key{static_cast<char>(purpose_), static_cast<char>(in_secret_), static_cast<char>(setting.hiera3_scope),
                  static_cast<char>(setting.global_only), static_cast<char>(setting.reading_options)};
  key.append(part.function).append(":").append(part.argument);
  auto& remembered = invocation_.remembered_expansions;
  if (const auto found = remembered.find(key); found != remembered.end()) return found->second;
  Value value = evaluate_afresh(part, subject);
  if (value.expanded_size() <= largest_remembered) remembered.emplace(std::move(key), value);
  return value;
}

// A hierarchy names a few variables in dozens of paths. Like Puppet, this warns of an undefined one only once.
Value Interpolator::evaluate_in_path(const Template::Part& part, std::string_view subject) {
  constexpr std::size_t most_variables = 32;
  for (const auto& [name, value] : invocation_.path_variables) {
    if (name == part.argument) return value;
  }
  const std::vector<std::string>* unknowns = invocation_.unknown_variables;
  const std::size_t unknowns_before = unknowns != nullptr ? unknowns->size() : 0;
  Value value = evaluate_afresh(part, subject);
  // Each level must learn for itself that it drops out.
  const bool was_unknown = unknowns != nullptr && unknowns->size() > unknowns_before;
  if (!was_unknown && invocation_.path_variables.size() < most_variables)
    invocation_.path_variables.emplace_back(part.argument, value);
  return value;
}

Value Interpolator::evaluate_afresh(const Template::Part& part, std::string_view subject) {
  check_stack_room();
  Value value;
  try {
    if (part.is_variable()) {
      value = read_variable(part.argument, subject);
    } else if (part.function == "literal") {
      value = part.argument;
    } else if (part.is_lookup()) {
      value = look_up(part.argument);
    } else {
      fail_interpolation(fmt::format("Unknown interpolation method '{}'", shown(part.function)));
    }
  } catch (const LookupError& error) {
    // A plain key reaches a message only if some file has it too, but the segments of a dotted one need not exist.
    if (!in_secret_ || !has_segments(part.argument) || (part.is_variable() && error.kind() != ErrorKind::lookup)) throw;
    throw LookupError("a decrypted value names a dotted key that cannot be followed", {}, {error.details().explained});
  }
  if (part.function == "alias") return value;
  // What came back is interpolated once more, which undoes an escape (field/escape-lost-through-lookup).
  const Invocation::Resolving resolving(invocation_, part.argument, part.is_variable());
  const Temporarily foreign(in_foreign_value_, true);
  return interpolate(in_secret_ ? value.marked(Value::secret) : value);
}

Value Interpolator::look_up(std::string_view key) {
  Invocation::Setting nested = invocation_.setting;
  const Limits& limits = invocation_.node.limits();
  if (++nested.chain_length > limits.lookup_chain) {
    throw limit_error(fmt::format("too long a chain of lookups leads to '{}'", shown(key)), limits,
                      &Limits::lookup_chain);
  }
  nested.hiera3_scope = nested.hiera3_scope && nested.global_only;
  const Temporarily setting(invocation_.setting, nested);
  if (has_segments(key) && !split_key(key)) throw LookupError(fmt::format("Syntax error in key: '{}'", shown(key)));

  if (const Value* value = nested.override_values != nullptr ? nested.override_values->find(key) : nullptr)
    return *value;
  if (std::optional<Value> value = invocation_.finder.find(key, invocation_)) return std::move(*value);
  if (const Value* value = nested.default_values != nullptr ? nested.default_values->find(key) : nullptr) return *value;
  if (invocation_.node.mode().unknowns && invocation_.finder.may_hide(Key(key).root(), invocation_)) {
    return Value(fmt::format("<unknown lookup('{}')>", key)).marked(Value::unknown);
  }
  invocation_.warn({WarningKind::dangling_lookup,
                    fmt::format("the key '{}' has no value, so \"\" stands for it", shown(key)), position(),
                    std::string(shown(key))});
  return "";
}

Value Interpolator::variable(const Value& expression) {
  line_ = expression.line();
  column_ = expression.column();
  return read_variable(expression.as_string(), "mapped_path[0]");
}

Value Interpolator::read_variable(std::string_view expression, std::string_view subject) {
  if (Observer* observer = invocation_.dependency_observer()) observer->on_variable(expression);
  Value value;
  if (!has_segments(expression)) {
    value = root_variable(expression, expression);
  } else {
    const std::optional<Array> segments = split_key(expression);
    if (!segments) throw LookupError(fmt::format("Syntax error in string: {}", shown(subject)));
    if (!segments->front().is_string()) {
      fail_interpolation(fmt::format("the variable '{}' starts with a number", shown(expression)),
                         Explained::in_lower_layers);
    }
    const std::string& root = segments->front().as_string();
    value = root_variable(root, expression);
    if (!value.is_undef() && segments->size() > 1) {
      std::optional<Value> member =
          follow_segments(value, std::span(*segments).subspan(1), shown(expression), invocation_);
      value = member ? std::move(*member) : missing_member(root, expression);
    }
  }
  if (invocation_.unknown_variables != nullptr && value.has_mark(Value::unknown)) {
    invocation_.unknown_variables->emplace_back(expression);
  }
  return value;
}

Value Interpolator::missing_member(std::string_view root, std::string_view expression) {
  const ResolverOptions& mode = invocation_.node.mode();
  if (!mode.unknowns) return {};
  if (root.starts_with("::")) root.remove_prefix(2);
  // Facts files seldom hold the certificate's extensions, and never the server's facts.
  const Hash& trusted = invocation_.node.scope().node().trusted;
  const bool only_server_knows = root == "server_facts" || (root == "trusted" && !trusted.contains("extensions") &&
                                                            expression.find(".ext") != std::string_view::npos);
  if (mode.has_partial_facts || only_server_knows) return unknown_variable(expression);
  invocation_.warn({WarningKind::missing_member,
                    fmt::format("'{}' has no value, so \"\" stands for it", shown(expression)), position(),
                    std::string(shown(expression))});
  return {};
}

Value Interpolator::root_variable(std::string_view name, std::string_view expression) {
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
  Value undefined;
  if ((fallback == nullptr || setting.hiera3_scope) && !is_match_variable(name))
    undefined = undefined_variable(name, expression);
  if (fallback == nullptr) return undefined;
  invocation_.report(Event::found_in_defaults, name, *fallback);
  return *fallback;
}

std::optional<Value> Interpolator::scope_variable(std::string_view name) const {
  if (local_value_ != nullptr && (name == local_name_ || main_class_variable(name) == local_name_))
    return *local_value_;
  const NodeState& node = invocation_.node;
  const bool as_hiera3 = invocation_.setting.hiera3_scope;
  std::optional<Value> value = node.variable(name);
  if (invocation_.variables_read != nullptr) invocation_.variables_read->emplace_back(name, value);
  // Outside a compile no class is calling, so Hiera 3's own variables are empty.
  if (as_hiera3 && (name == "calling_class" || name == "calling_class_path" || name == "calling_module")) {
    if (!node.mode().variables || !value) return node.mode().unknowns ? unknown_variable(name) : Value();
  }
  if (!value && name == "caller_module_name") return Value();
  if (as_hiera3 && value && value->is_string() && value->as_string().empty()) return Value();  // it takes "" for undef
  return value;
}

Value Interpolator::undefined_variable(std::string_view name, std::string_view expression) const {
  const Strict strict = invocation_.node.scope().strict();
  const bool is_unknown = invocation_.node.mode().unknowns;
  const bool in_config = purpose_ != Purpose::data;
  if (strict != Strict::off) {
    const std::string problem = fmt::format("Undefined variable '{}'", shown(name));
    if (strict == Strict::error && purpose_ != Purpose::location && !is_unknown) {
      if (in_config) throw config::config_issue(problem, position());
      throw InterpolationError(problem, {}, {.explained = Explained::never, .subject = std::string(shown(name))});
    }
    invocation_.warn({in_config ? WarningKind::undefined_path_variable : WarningKind::undefined_variable, problem,
                      position(), std::string(shown(name))});
  }
  if (!is_unknown) return {};
  if (!in_config) return unknown_variable(expression);
  // The path stays the one that Puppet tries when the variable really is undefined.
  if (invocation_.unknown_variables != nullptr) invocation_.unknown_variables->emplace_back(expression);
  return {};
}

Value Interpolator::unknown_variable(std::string_view expression) {
  const std::string_view name = expression.starts_with("::") ? expression.substr(2) : expression;
  return Value(fmt::format("<unknown ${}>", name)).marked(Value::unknown);
}

void Interpolator::check_growth(std::uint64_t size, const Value& original) const {
  const Limits& limits = invocation_.node.limits();
  if (size > original.expanded_size() && size - original.expanded_size() > limits.interpolated_size) {
    throw limit_error("interpolation makes the value too large", limits, &Limits::interpolated_size, position());
  }
}

}  // namespace hierax::lookup
