// The evaluator's part for backends that are written in Puppet's language.
#include <algorithm>

#include "manifests/evaluator/evaluator.h"
#include "manifests/values/objects.h"
#include "manifests/values/operators.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax::manifests {
namespace {

class ContextObject final : public OwnObject {
 public:
  std::string_view type_name() const override { return "Puppet::LookupContext"; }
  std::string to_string() const override { return std::string(type_name()); }
};

}  // namespace

HieraReply call_backend(const Code& code, std::string_view name, Array arguments, LookupContext& context,
                        const NodeInput& node, Hiera& hiera) {
  return Evaluator(code, node, hiera).call_backend(name, std::move(arguments), context);
}

HieraReply Evaluator::call_backend(std::string_view name, Array arguments, LookupContext& context) {
  using Outcome = HieraReply::Outcome;
  // The reason is part of a message, which must read the same in every checkout.
  const auto describe = [&](Position position, const std::string& text) {
    if (path_below(position.path, code_.options().environment))
      position.path = relative_name(code_.options().environment, position.path);
    return fmt::format("{}: {}", position.to_string(), text);
  };
  const Definition function = code_.find(Form::function, canonical_name(name));
  if (function.file == nullptr) return {Outcome::error, {}, fmt::format("there is no function {}", name)};
  if (function.node == nullptr) {
    return {function.file->fails_in_puppet ? Outcome::error : Outcome::unknown,
            {},
            describe(function.file->error->position(), function.file->error->message())};
  }
  context_ = &context;
  for (Value& argument : arguments) argument = imported(argument);
  if (!arguments.empty()) arguments.push_back(make_rich<ContextObject>());
  if (const auto problem = argument_mismatch(function, arguments)) {
    return {Outcome::error, {}, describe(Place{function.file, function.node}.position(), *problem)};
  }

  const Value value = call_function(function, std::move(arguments));
  const Evaluation found = std::move(findings_).finish();
  if (found.first_failure) {
    const Failure& failure = found.failures[*found.first_failure];
    return {Outcome::error, {}, describe(failure.position, failure.message)};
  }
  if (!found.failures.empty())
    return {Outcome::unknown, {}, describe(found.failures[0].position, found.failures[0].message)};
  const bool is_miss = jump_ == Jump::not_found;
  if (possible_jumps_.empty() && !has_lost_context_ && (is_miss || is_plain(value))) {
    if (is_miss) return {Outcome::not_found};
    const Node& returned = (*function.node)[1];
    const auto type = returned.is(Form::absent) ? std::nullopt : code_.type(function.file->tree->text_of(returned));
    if (const auto mismatch = type ? type->mismatch(value) : std::nullopt) {
      return {Outcome::error, {}, fmt::format("the value that {} returns does not fit its type: {}", name, *mismatch)};
    }
    return {Outcome::found, value};
  }
  if (found.unknowns.empty())
    return {Outcome::unknown, {}, fmt::format("the value that {} returns is not known", name)};
  return {Outcome::unknown, {}, describe(found.unknowns[0].position, found.unknowns[0].reason)};
}

// Puppet refuses options that do not fit the function's signature, and backends rely on that.
std::optional<std::string> Evaluator::argument_mismatch(const Definition& function, const Array& arguments) const {
  const syntax::Nodes parameters = function.node->parameters();
  const bool takes_rest = !parameters.empty() && parameters.back()->symbol == syntax::Symbol::times;
  if (arguments.size() > parameters.size() && !takes_rest) return "the function has too few parameters";
  for (std::size_t index = 0; index + (takes_rest ? 1 : 0) < parameters.size(); ++index) {
    const Node& parameter = *parameters[index];
    if (index >= arguments.size()) {
      if (parameter[1].is(Form::absent)) return "the function has too many parameters";
    } else if (!parameter[0].is(Form::absent) && is_plain(arguments[index])) {
      const std::optional<Type>& type = code_.type(function.file->tree->text_of(parameter[0]));
      if (const auto mismatch = type ? type->mismatch(arguments[index]) : std::nullopt) {
        return fmt::format("${}: {}", parameter.text, *mismatch);
      }
    }
  }
  return std::nullopt;
}

Value Evaluator::call_context(const Call& call) {
  const std::span<const Value> arguments = std::span(call.arguments).subspan(1);
  const auto is = [&](std::string_view method, std::size_t count) {
    return call.name == method && arguments.size() == count;
  };
  if (is("not_found", 0)) {
    jump_ = Jump::not_found;
    return unknown();
  }
  // What only may have been stored cannot be taken back, so no answer is proven after it.
  const bool is_exact = open_forks_ == 0 && possible_jumps_.empty() && std::ranges::all_of(arguments, is_plain);
  if (is("explain", 0) && call.lambda != nullptr) {
    const Value text = call_lambda(*call.lambda, {});
    if (is_exact && text.is_string() && text.marks() == 0) context_->explain(text.as_string());
    return {};
  }
  // Puppet gives a Ruby symbol, which is no data and equals no string.
  if (is("environment_name", 0)) return Value::symbol(context_->environment_name());
  if (is("module_name", 0)) return context_->module_name();
  if (is_exact) {
    if (is("interpolate", 1)) return imported(context_->interpolate(arguments[0]));
    if (is("cache_has_key", 1)) return context_->cached_entries().contains(arguments[0]);
    if (is("cached_value", 1)) return access(imported(context_->cached_entries()), arguments);
    if (is("cached_entries", 0)) {
      const Call each{call.node, "each", {imported(context_->cached_entries())}, call.lambda};
      return call.lambda != nullptr ? call_iterator(each) : unknown();
    }
    if (is("cache", 2)) {
      context_->cache(arguments[0], arguments[1]);
      return arguments[1];
    }
    if (is("cache_all", 1) && arguments[0].is_hash()) {
      for (const auto& [key, value] : arguments[0].as_hash()) context_->cache(key, value);
      return {};
    }
    if (is("cached_file_data", 1) && arguments[0].is_string()) {
      const std::string& path = arguments[0].as_string();
      const Value text = Value(context_->read_file(path)).marked(code_.files().is_secret(path) ? Value::secret : 0);
      return call.lambda != nullptr ? call_lambda(*call.lambda, {&text, 1}) : text;
    }
  }
  has_lost_context_ = true;
  return unknown();
}

}  // namespace hierax::manifests
