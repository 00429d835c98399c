// The evaluator's part for expressions and conditions.
#include <algorithm>

#include "manifests/evaluator/evaluator.h"
#include "manifests/values/objects.h"
#include "manifests/values/operators.h"
#include "support/stack.h"

namespace hierax::manifests {
namespace {

using syntax::Symbol;

Truth opposite(Truth truth) {
  return truth ? Truth(!*truth) : Truth();
}

bool is_splat(const syntax::Node& node) {
  return node.is(syntax::Form::unary) && node.symbol == Symbol::times;
}

// Whether the type reader can take the node's text as it stands.
bool is_constant(const syntax::Node& node) {
  using syntax::Form;
  check_stack_room();
  const bool is_allowed = node.form <= Form::type_name || node.is(Form::list) || node.is(Form::hash) ||
                          node.is(Form::access) || (node.is(Form::unary) && node.symbol == Symbol::minus);
  return is_allowed && std::ranges::all_of(node.children, [](const auto* child) { return is_constant(*child); });
}

}  // namespace

Value Evaluator::evaluate(const Node& node) {
  if (is_jumping()) return unknown();
  spend(1);
  check_stack_room();
  const Value::Marks secrecy = file_->is_secret ? Value::secret : 0;
  switch (node.form) {
    case Form::default_keyword: return Value::default_keyword();
    case Form::boolean: return node.text == "true";
    case Form::number: return syntax::number_value(node.text)->marked(secrecy);
    case Form::string:
    case Form::name: return Value(node.text).marked(secrecy);
    case Form::regex: return make_rich<RegexObject>(code_.regex(node.text));
    case Form::type_name: return evaluate_type(node);
    case Form::variable: return read_variable(node);
    case Form::interpolation: return evaluate_text(node);
    case Form::heredoc:
    case Form::parenthesized: return evaluate(node[0]);
    case Form::list: {
      bool is_complete = true;
      const Value elements = evaluate_all(node.children, is_complete);
      return is_complete ? checked_size(elements) : unknown();
    }
    case Form::hash: return evaluate_hash(node);
    case Form::access: return evaluate_access(node);
    case Form::unary: return evaluate_unary(node);
    case Form::binary: return evaluate_binary(node);
    case Form::assignment: {
      Value value = evaluate(node[1]);
      assign(node[0], value);
      return value;
    }
    case Form::call: return evaluate_call(node);
    case Form::conditional:
    case Form::case_of:
    case Form::selector: {
      const Value captures = scope_->captures;
      Value value = evaluate_branching(node);
      scope_->captures = captures;
      return value;
    }
    case Form::block: {
      Value last;
      for (const Node* statement : node.children) last = evaluate(*statement);
      return last;
    }
    case Form::render: evaluate(node[0]); return {};
    case Form::relationship:
      evaluate(node[0]);
      evaluate(node[1]);
      return unknown();
    case Form::resource: evaluate_resource(node); return unknown();
    case Form::resource_defaults:
    case Form::resource_override:
    case Form::collector: evaluate_amendment(node); return unknown();
    default: return {};
  }
}

// `*` unfolds an array into the list, which is incomplete if that array is unknown.
Array Evaluator::evaluate_all(syntax::Nodes nodes, bool& is_complete) {
  Array values;
  values.reserve(nodes.size());
  for (const Node* node : nodes) {
    Value value = evaluate(*node);
    if (!is_splat(syntax::without_parentheses(*node))) {
      values.push_back(std::move(value));
    } else if (value.is_array()) {
      values.insert(values.end(), value.as_array().begin(), value.as_array().end());
    } else {
      is_complete = false;
    }
  }
  return values;
}

Value Evaluator::evaluate_hash(const Node& node) {
  Hash entries;
  bool has_known_keys = true;
  for (std::size_t index = 0; index < node.children.size(); index += 2) {
    Value key = evaluate(node[index]);
    has_known_keys = has_known_keys && is_plain(key);
    entries.set(std::move(key), evaluate(node[index + 1]));
  }
  return has_known_keys ? checked_size(std::move(entries)) : unknown();
}

Value Evaluator::evaluate_text(const Node& node) {
  KeyPattern text;
  Value::Marks secrecy = file_->is_secret ? Value::secret : 0;
  for (const Node* part : node.children) {
    if (part->is(Form::string)) {
      text.parts.back() += part->text;
      continue;
    }
    const Value value = evaluate(*part);
    spend(value.expanded_size() / 64);
    secrecy |= value.marks() & Value::secret;
    text.append(interpolated(value));
  }
  // An unknown has no size, so its pattern must stay short.
  constexpr std::size_t longest_pattern = 1000;
  if (!text.is_literal() && text.to_string().size() > longest_pattern) text = KeyPattern::any();
  return checked_size(text_like(std::move(text)).marked(secrecy));
}

Value Evaluator::evaluate_unary(const Node& node) {
  const Value value = evaluate(node[0]);
  if (node.symbol == Symbol::logical_not) return from_truth(opposite(truth_of(value)));
  if (node.symbol == Symbol::minus) return calculate(Symbol::times, -1, value);
  if (value.is_rich() || is_unknown(value)) return pattern_of(value) != nullptr ? Array{value} : unknown();
  return value.is_undef() ? Array() : calculate(Symbol::plus, Array(), value);
}

Value Evaluator::evaluate_binary(const Node& node) {
  const Value left = evaluate(node[0]);
  if (node.symbol == Symbol::keyword_and || node.symbol == Symbol::keyword_or) {
    const bool is_or = node.symbol == Symbol::keyword_or;
    const Truth decides = is_or ? truth_of(left) : opposite(truth_of(left));
    return choose(decides, [&] { return is_or; }, [&] { return from_truth(truth_of(evaluate(node[1]))); });
  }
  const Value right = evaluate(node[1]);
  switch (node.symbol) {
    case Symbol::equal: return from_truth(equals(left, right));
    case Symbol::not_equal: return from_truth(opposite(equals(left, right)));
    case Symbol::match: return evaluate_match(left, right);
    case Symbol::not_match: return from_truth(opposite(truth_of(evaluate_match(left, right))));
    case Symbol::keyword_in:
      spend(right.is_array() ? right.as_array().size() / 8 : 0);
      return from_truth(is_in(left, right, scope_->captures));
    default: return checked_size(calculate(node.symbol, left, right));
  }
}

Value Evaluator::evaluate_match(const Value& left, const Value& pattern) {
  if (rich_cast<TypeObject>(pattern) != nullptr) return from_truth(matches_option(left, pattern, scope_->captures));
  try {
    const auto* regex = rich_cast<RegexObject>(pattern);
    if (left.is_string() && (regex != nullptr || (pattern.is_string() && !is_unknown(pattern)))) {
      return from_truth(
          matches_regex(left, regex != nullptr ? regex->regex : code_.regex(pattern.as_string()), scope_->captures));
    }
  } catch (const ruby::RegexError&) {
    return from_truth({});
  }
  scope_->captures = unknown();
  return from_truth({});
}

Value Evaluator::evaluate_type(const Node& node) {
  return make_rich<TypeObject>(code_.type(node.is(Form::type_name) ? node.text : file_->tree->text_of(node)));
}

Value Evaluator::evaluate_access(const Node& node) {
  const bool is_type = node[0].is(Form::type_name);
  const bool is_class = is_type && node[0].text == "Class";
  if (is_type && !is_class && is_constant(node)) return evaluate_type(node);
  const Value collection = is_type ? Value() : evaluate(node[0]);
  Array keys;
  for (const Node* key : node.children.subspan(1)) keys.push_back(evaluate(*key));
  if (!is_type) return access(collection, keys);

  const bool has_one_title = keys.size() == 1 && keys[0].is_string() && !is_unknown(keys[0]);
  if (has_one_title && is_class) return make_rich<ClassReference>(canonical_name(keys[0].as_string()));
  // A reference with several titles is an array.
  const bool is_single = keys.size() == 1 && (has_one_title || pattern_of(keys[0]) != nullptr);
  return !is_class && (is_single || code_.type(node[0].text)) ? make_rich<TypeObject>(std::nullopt) : unknown();
}

Value Evaluator::evaluate_branching(const Node& node) {
  const Value test = evaluate(node[0]);
  if (!node.is(Form::conditional)) return select_option(node, test, 1, 0);
  const Truth truth = node.symbol == Symbol::keyword_unless ? opposite(truth_of(test)) : truth_of(test);
  return choose(truth, [&] { return evaluate(node[1]); }, [&] { return evaluate(node[2]); });
}

// Goes on with a `case` or a selector from that pattern of the option at that index. The default comes last,
// wherever it stands.
Value Evaluator::select_option(const Node& node, const Value& test, std::size_t option, std::size_t pattern) {
  const bool is_case = node.is(Form::case_of);
  const std::size_t step = is_case ? 1 : 2;
  const auto parts_of = [&](std::size_t index) {
    return is_case ? node[index].children : node.children.subspan(index, 2);
  };
  const auto is_default = [](const Node* part) { return syntax::without_parentheses(*part).is(Form::default_keyword); };

  for (; option < node.children.size(); option += step, pattern = 0) {
    const syntax::Nodes parts = parts_of(option);
    for (; pattern + 1 < parts.size(); ++pattern) {
      if (is_default(parts[pattern])) continue;
      bool is_complete = true;
      Truth matches = false;
      for (const Value& candidate : evaluate_all(parts.subspan(pattern, 1), is_complete)) {
        const Truth truth = matches_option(test, candidate, scope_->captures);
        if (!matches && truth == true) scope_->captures = unknown();
        if (truth != false) matches = truth;
        if (truth == true) break;
      }
      if (!is_complete) matches = matches_option(test, unknown(), scope_->captures);
      if (matches == false) continue;
      return choose(
          matches, [&] { return evaluate(*parts.back()); },
          [&] { return select_option(node, test, option, pattern + 1); });
    }
  }
  const Node* fallback = nullptr;
  for (std::size_t index = 1; index < node.children.size(); index += step) {
    const syntax::Nodes parts = parts_of(index);
    if (std::ranges::any_of(parts.first(parts.size() - 1), is_default)) fallback = parts.back();
  }
  if (fallback != nullptr) return evaluate(*fallback);
  if (is_case) return {};
  if (!is_jumping()) fail(here(node), "no entry of the selector matches");
  return unknown();
}

}  // namespace hierax::manifests
