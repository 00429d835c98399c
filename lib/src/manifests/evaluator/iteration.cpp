// The evaluator's part for the functions that call a lambda.
#include <algorithm>

#include "manifests/evaluator/evaluator.h"
#include "manifests/values/operators.h"

namespace hierax::manifests {
namespace {

// The elements of an array, the pairs of a hash or the numbers below a small integer. Nothing for any other value.
std::optional<Array> items_of(const Value& collection) {
  constexpr std::int64_t largest_count = 100'000;
  if (is_unknown(collection)) return std::nullopt;
  if (collection.is_array() || collection.is_hash()) {
    return calculate(syntax::Symbol::plus, Array(), collection).as_array();
  }
  if (!collection.is_integer() || collection.as_integer() < 0 || collection.as_integer() > largest_count)
    return std::nullopt;
  Array numbers;
  for (std::int64_t number = 0; number < collection.as_integer(); ++number) numbers.emplace_back(number);
  return numbers;
}

// Whether the lambda's parameters are all plain, so that their number alone says how it is called.
bool takes_exactly(const syntax::Node* lambda, std::size_t count) {
  return lambda != nullptr && lambda->parameters().size() == count &&
         std::ranges::all_of(lambda->parameters(), [](const syntax::Node* parameter) {
           return parameter->symbol != syntax::Symbol::times && (*parameter)[1].is(syntax::Form::absent);
         });
}

}  // namespace

// One run with unknown arguments stands for all, as the runs cannot see each other's variables.
void Evaluator::run_any_number_of_times(const Node& lambda) {
  ++untimed_;
  maybe([&] {
    return with_locals([&] {
      for (const Node* parameter : lambda.parameters()) {
        maybe([&] { return evaluate((*parameter)[1]); });
        scope_->bindings.push_back({parameter->text, unknown()});
      }
      return catch_jumps(Jump::next, Jump::leave_loop, [&] { return evaluate(lambda.body()); });
    });
  });
  --untimed_;
}

Value Evaluator::call_iterator(const Call& call) {
  if (call.lambda == nullptr || call.arguments.size() != 1) return call_unknown(call);
  const Value& collection = call.arguments[0];
  auto items = items_of(collection);
  const bool is_reversed = call.name == "reverse_each";
  if (!items || (!takes_exactly(call.lambda, 1) && (is_reversed || !takes_exactly(call.lambda, 2)))) {
    run_any_number_of_times(*call.lambda);
    return call.name == "each" ? collection : unknown();
  }
  if (is_reversed) std::ranges::reverse(*items);
  bool is_complete = false;
  const std::size_t jumps = possible_jumps_.size();
  const Value value = catch_jumps(Jump::leave_loop, Jump::leave_loop, [&] {
    Value result = iterate(call, *items);
    is_complete = possible_jumps_.size() == jumps;
    if (jump_ == Jump::leave_loop) jump_value_ = result;
    return result;
  });
  if (call.name == "each") return collection;
  return is_complete && !is_reversed ? checked_size(value) : unknown();
}

// The result of `map`, `filter`, `any` or `all`, as far as the loop got.
Value Evaluator::iterate(const Call& call, const Array& items) {
  const bool is_hash = call.arguments[0].is_hash();
  const bool is_search = call.name == "any" || call.name == "all";
  Array results;
  bool is_known = true;
  for (std::size_t index = 0; index < items.size(); ++index) {
    const Value& item = items[index];
    const Array arguments = takes_exactly(call.lambda, 1) ? Array{item}
                            : is_hash                     ? item.as_array()
                                                          : Array{index, item};
    const Action run = [&] { return call_lambda(*call.lambda, arguments); };
    // After an unknown result, a search may have ended.
    const Value result = is_search && !is_known ? either(run, unknown) : run();
    if (is_jumping()) {
      // `break` cannot end these in an orderly way.
      is_known = is_known && !is_search && !(is_hash && call.name == "filter");
      break;
    }
    const Truth truth = truth_of(result);
    if (call.name == "map") {
      results.push_back(result);
    } else if (is_search && truth == (call.name == "any")) {
      return *truth;
    } else {
      is_known = is_known && truth;
      if (truth == true) results.push_back(item);
    }
  }
  if (!is_known) return is_search ? from_truth({}) : unknown();
  if (is_search) return call.name == "all";
  if (!is_hash || call.name != "filter") return results;
  Hash entries;
  for (const Value& pair : results) entries.set(pair.as_array().front(), pair.as_array().back());
  return entries;
}

Value Evaluator::call_reduce(const Call& call) {
  if (call.lambda == nullptr || call.arguments.empty()) return call_unknown(call);
  auto items = items_of(call.arguments[0]);
  if (!items || !takes_exactly(call.lambda, 2)) {
    run_any_number_of_times(*call.lambda);
    return unknown();
  }
  if (call.arguments.size() > 1) items->insert(items->begin(), call.arguments[1]);
  if (items->empty()) return {};
  const std::size_t jumps = possible_jumps_.size();
  bool is_complete = false;
  const Value value = catch_jumps(Jump::leave_loop, Jump::leave_loop, [&] {
    Value memo = items->front();
    for (const Value& item : std::span(*items).subspan(1)) {
      Value next = call_lambda(*call.lambda, Array{memo, item});
      if (is_jumping()) break;
      memo = std::move(next);
    }
    is_complete = possible_jumps_.size() == jumps;
    if (jump_ == Jump::leave_loop) jump_value_ = memo;
    return memo;
  });
  return is_complete ? value : unknown();
}

// `with`, `then`, `lest` and `unwrap`, each of which calls its lambda at most once.
Value Evaluator::call_with(const Call& call) {
  if (call.name == "with" && call.lambda != nullptr) return call_lambda(*call.lambda, call.arguments);
  if (call.arguments.size() != 1) return call_unknown(call);
  const Value& value = call.arguments[0];
  if (call.name == "unwrap") {
    const Value inner = is_unknown(value)      ? unknown()
                        : value.is_sensitive() ? value.unwrap().marked(Value::secret)
                                               : value;
    return call.lambda != nullptr ? call_lambda(*call.lambda, {&inner, 1}) : inner;
  }
  if (call.lambda == nullptr) return call_unknown(call);
  if (call.name == "lest") {
    return choose(is_undefined(value), [&] { return call_lambda(*call.lambda, {}); }, [&] { return value; });
  }
  return choose(is_undefined(value), [] { return Value(); }, [&] { return call_lambda(*call.lambda, {&value, 1}); });
}

}  // namespace hierax::manifests
