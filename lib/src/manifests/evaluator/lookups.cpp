// The evaluator's part for `lookup`, the `hiera` functions and the automatic lookups of class parameters.
#include <algorithm>

#include "manifests/evaluator/evaluator.h"
#include "manifests/values/objects.h"
#include "manifests/values/operators.h"
#include "support/text.h"

namespace hierax::manifests {

struct Evaluator::LookupOptions {
  LookupForm form = LookupForm::lookup;
  /// A key or an array of keys, as the call has it.
  Value names;
  Value merge;
  std::optional<Type> type;
  std::optional<Value> default_value;
  /// Why we cannot ask Hiera the same question, if we cannot.
  std::string_view obstacle;
};

// The caller gives the key, merge, type and default. The certainty is `must` only if the key is literal.
HieraReply Evaluator::ask(Place place, LookupMade lookup) {
  using Outcome = HieraReply::Outcome;
  constexpr std::uint64_t steps_per_lookup = 10;
  spend(steps_per_lookup);
  lookup.position = place.position();
  const bool can_ask = lookup.reply.reason.empty() && lookup.key.is_literal() && is_plain(lookup.merge);
  if (can_ask) {
    lookup.certainty = Certainty::must;
    lookup.reply = hiera_.lookup({lookup.key.parts.front(), lookup.merge, lookup.form, *this});
  } else {
    lookup.merge = exported(lookup.merge, "merge");
    lookup.reply.outcome = Outcome::unknown;
    if (lookup.reply.reason.empty())
      lookup.reply.reason = lookup.key.is_literal() ? "the merge is not known" : "the key is not known";
  }
  HieraReply reply = lookup.reply;
  reply.value = reply.outcome == Outcome::found ? imported(reply.value) : unknown();
  const std::string key = lookup.key.to_string();
  // A parameter's default takes the place of an undef that was found.
  const bool is_checked = lookup.type && is_plain(reply.value) &&
                          !(lookup.form == LookupForm::automatic && lookup.has_default && reply.value.is_undef());
  const auto mismatch = is_checked ? lookup.type->mismatch(reply.value) : std::nullopt;
  const bool is_last_unread = lookup.key.is_literal() && unread_keys_.erase(key) > 0 && unread_keys_.empty();
  findings_.add(*place.node, std::move(lookup));
  if (is_last_unread) throw AllKeysRead();
  if (reply.outcome == Outcome::error) report(place, {Failure::Kind::hiera_error, key, reply.reason, Certainty::must});
  if (mismatch) {
    report(place, {Failure::Kind::wrong_type, key, *mismatch, Certainty::must});
    reply.value = unknown();
  }
  return reply;
}

// Tries the keys from the one at that index on, and then the default.
Value Evaluator::look_up(const Call& call, const LookupOptions& options, std::size_t name) {
  const auto names = options.names.is_array() ? std::span(options.names.as_array()) : std::span(&options.names, 1);
  const bool has_default = call.lambda != nullptr || options.default_value;
  if (name == names.size()) {
    return call.lambda != nullptr ? call_lambda(*call.lambda, {&options.names, 1})
                                  : options.default_value.value_or(unknown());
  }
  LookupMade lookup{.form = options.form, .merge = options.merge, .type = options.type};
  lookup.has_default = has_default || name + 1 < names.size();
  lookup.reply.reason = options.obstacle;
  const auto ask_for = [&](const Value& key) {
    const bool is_text = (key.is_string() || pattern_of(key) != nullptr) && !key.has_mark(Value::secret);
    lookup.key = is_text ? interpolated(key) : KeyPattern::any();
    return ask(here(call.node), lookup);
  };
  const Action go_on = [&] { return look_up(call, options, name + 1); };

  if (const auto keys = options_of(names[name]); !keys.empty()) {
    for (const Value& key : keys) maybe([&] { return ask_for(key).value; });
    return either(unknown, go_on);
  }
  const HieraReply reply = ask_for(names[name]);
  if (reply.outcome == HieraReply::Outcome::unknown) return either(unknown, go_on);
  if (reply.outcome != HieraReply::Outcome::not_found) return reply.value;
  if (!lookup.has_default) {
    const std::string key = lookup.key.to_string();
    report(here(call.node),
           {Failure::Kind::missing_key, key, fmt::format("no data has the key {}", key), Certainty::must});
  }
  return go_on();
}

Value Evaluator::call_lookup(const Call& call) {
  const Array& arguments = call.arguments;
  if (arguments.empty() || arguments.size() > 4) return unknown();
  LookupOptions options{.names = arguments[0]};
  Value type;
  if (const Value& last = arguments.back(); arguments.size() <= 2 && last.is_hash()) {
    for (const auto& [option, value] : last.as_hash()) {
      if (option == "name" && arguments.size() == 1) options.names = value;
      if (option == "value_type") type = value;
      if (option == "merge") options.merge = value;
      if (option == "default_value") options.default_value = value;
      const bool is_empty = value.is_undef() || (value.is_hash() && value.as_hash().empty());
      if ((option == "override" || option == "default_values_hash") && !is_empty) {
        options.obstacle = "the call has values of its own";
      }
    }
  } else if (arguments.size() <= 2 && is_unknown(last) && pattern_of(last) == nullptr &&
             !std::ranges::any_of(options_of(last), &Value::is_string)) {
    // It could be a hash of options.
    options.merge = unknown();
    options.default_value = unknown();
  } else {
    if (arguments.size() > 1) type = arguments[1];
    if (arguments.size() > 2) options.merge = arguments[2];
    if (arguments.size() > 3) options.default_value = arguments[3];
  }
  if (const auto* object = rich_cast<TypeObject>(type)) options.type = object->type;
  return look_up(call, options, 0);
}

Value Evaluator::call_hiera(const Call& call) {
  const bool is_packed = call.arguments.size() == 1 && call.arguments[0].is_array();
  const Array& arguments = is_packed ? call.arguments[0].as_array() : call.arguments;
  if (arguments.empty()) return unknown();
  LookupOptions options{.form = *lookup_form(call.name), .names = arguments[0]};
  options.merge = merge_of(options.form);
  const std::size_t extra_level = call.lambda != nullptr ? 1 : 2;
  if (arguments.size() > 1 && call.lambda == nullptr) options.default_value = arguments[1];
  if (arguments.size() > extra_level && arguments[extra_level] != Value()) {
    options.obstacle = "the call adds a level to the hierarchy";
  }
  Value value = look_up(call, options, 0);
  if (options.form != LookupForm::hiera_include) return value;
  if (!is_jumping() && value != Value("") && !value.is_undef()) include(here(call.node), value);
  return unknown();
}

// Undef if there is no data. A parameter is required if it has no default, and the declaration does not name it.
Value Evaluator::look_up_parameter(std::string_view class_name, const Node& parameter, bool is_required) {
  const std::string key = fmt::format("{}::{}", class_name, parameter.text);
  LookupMade lookup{.key = KeyPattern::literal(key), .form = LookupForm::automatic};
  if (!parameter[0].is(Form::absent)) lookup.type = code_.type(file_->tree->text_of(parameter[0]));
  lookup.has_default = !parameter[1].is(Form::absent);
  const HieraReply reply = ask(here(parameter), std::move(lookup));
  if (reply.outcome != HieraReply::Outcome::not_found) return reply.value;
  if (!is_required) return {};
  report(here(parameter),
         {Failure::Kind::missing_parameter, key,
          fmt::format("the class {} needs a value for ${}", class_name, parameter.text), Certainty::must});
  return unknown();
}

}  // namespace hierax::manifests
