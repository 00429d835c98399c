// Puppet's functions `dig`, `get` and `getvar`.
#include <algorithm>
#include <cctype>
#include <span>

#include "hierax/resolver.h"
#include "lookup/engine.h"
#include "ruby/inspect.h"
#include "support/text.h"

namespace hierax {
namespace {

Value element_at(const Array& elements, const Value& index) {
  if (!index.is_integer()) return {};
  const auto size = static_cast<std::int64_t>(elements.size());
  const std::int64_t position = index.as_integer() < 0 ? index.as_integer() + size : index.as_integer();
  return position >= 0 && position < size ? elements[static_cast<std::size_t>(position)] : Value();
}

// Unlike a dotted key, these functions count a negative index from the end, and take a missing step for undef.
Value walk(Value value, std::span<const Value> steps, const Value& fallback, const Resolver::OnBadStep& on_bad_step) {
  if (!value.is_undef() && !value.is_array() && !value.is_hash()) {
    throw TypeError(fmt::format("only an array or a hash can be dug into, not {}", value.type_name()));
  }
  for (const Value& step : steps) {
    if (value.is_undef() || step.is_undef()) return fallback;
    if (value.is_hash()) {
      const Value* member = value.as_hash().find(step);
      value = member != nullptr ? *member : Value();
    } else if (value.is_array() && (step.is_integer() || step.is_big_integer())) {
      value = element_at(value.as_array(), step);
    } else {
      const std::string problem =
          fmt::format("cannot take the step {} into a value of type {}", ruby::inspect(step), value.type_name());
      if (!on_bad_step) throw LookupError(problem);
      return on_bad_step(problem);
    }
  }
  return value.is_undef() ? fallback : value;
}

Array navigation_steps(std::string_view navigation) {
  std::optional<Array> steps = lookup::split_key(navigation);
  if (!steps) throw ArgumentError(fmt::format("syntax error in the dotted string '{}'", navigation));
  return std::move(*steps);
}

Value navigate(const Value& root, std::span<const Value> steps, const Value& fallback,
               const Resolver::OnBadStep& on_bad_step) {
  if (root.is_undef()) return fallback;
  return steps.empty() ? root : walk(root, steps, fallback, on_bad_step);
}

bool is_variable_name(std::string_view name) {
  if (name.starts_with("::")) name.remove_prefix(2);
  const std::vector<std::string> parts = split(replace_all(name, "::", "."), '.');
  return std::ranges::all_of(parts, [&](const std::string& part) {
    const bool starts_well =
        !part.empty() && ((part[0] >= 'a' && part[0] <= 'z') || (part[0] == '_' && &part == &parts.back()));
    return starts_well &&
           std::ranges::all_of(part, [](unsigned char letter) { return std::isalnum(letter) != 0 || letter == '_'; });
  });
}

}  // namespace

Value Resolver::dig(std::string_view name, const Array& steps, const Query& query) const {
  return walk(find(name, query).value_or(Value()), steps, {}, {});
}

Value Resolver::get(std::string_view navigation, const Value& fallback, const OnBadStep& on_bad_step) const {
  const Array steps = navigation_steps(navigation);
  const Value root = find(quote_key(ruby::to_s(steps.front()))).value_or(Value());
  return navigate(root, std::span(steps).subspan(1), fallback, on_bad_step);
}

std::optional<Value> Resolver::variable(std::string_view name) const {
  return engine_->node().variable(name);
}

Value Resolver::getvar(std::string_view navigation, const Value& fallback, const OnBadStep& on_bad_step) const {
  const std::string_view name = navigation.substr(0, navigation.find('.'));
  if (!is_variable_name(name))
    throw ArgumentError(fmt::format("'{}' does not start with a variable's name", navigation));
  const Value root = engine_->node().variable(name).value_or(Value());
  if (root.is_undef() || navigation.size() <= name.size() + 1) return navigate(root, {}, fallback, on_bad_step);
  const Array steps = navigation_steps(navigation);
  return navigate(root, std::span(steps).subspan(1), fallback, on_bad_step);
}

}  // namespace hierax
