// wrong-type: a value, after merges and conversions, that its parameter or its lookup() refuses.

#include <algorithm>

#include "fleet/check/code_rules/code_rules.h"
#include "fleet/check/inventory/key_set.h"
#include "formats/yaml/scalar.h"
#include "ruby/inspect.h"
#include "support/text.h"

namespace hierax::fleet::lint {
namespace {

class TypeJudge {
 public:
  TypeJudge(const NodeContext& context, const std::string& key, Drafts& drafts)
      : context_(context), key_(key), drafts_(drafts) {}

  void judge(const Value& value, const Type& type, const Position& reader, const Value& merge, Severity at_most) {
    if (type.matches(value)) return;
    const Value part = type.mismatched_part(value).value_or(value);
    if (part.has_mark(Value::unknown | Value::encrypted) || may_fit_on_server(value, part, type, merge)) return;
    const std::string place = place_name(context_.fleet, reader);
    const std::string mismatch = value.has_mark(Value::secret) ? fmt::format("expected {}", type.to_string())
                                                               : type.mismatch(value).value_or("");
    Merges merges;
    add_merge(merges, merge);
    const Outcome traced = merge.is_undef()
                               ? context_.view.trace_with(key_, context_.fleet.merge_for(key_))
                               : context_.view.trace_with(key_, merges.empty() ? std::nullopt : merges.front());
    const Position position = traced.position_of(part).value_or(context_.first_definition(key_));
    drafts_.push_back({.rule = rule::wrong_type,
                       .position = position,
                       .key = key_,
                       .message = fmt::format("'{}' does not fit its type at {}: {}", key_, place, mismatch),
                       .fix = fix_for(part, type, value, traced),
                       .at_most = at_most,
                       .quotes_value = true});
  }

 private:
  /// Data that we do not see may add the member or element that is missing, or a conversion to Sensitive.
  bool may_fit_on_server(const Value& value, const Value& part, const Type& type, const Value& merge) const {
    if (!context_.may_hide_data() && !context_.node.is_stand_in) return false;
    const bool has_unseen_level =
        std::ranges::any_of(context_.levels, [](const Level& level) { return level.unseen.has_value(); });
    if (has_unseen_level && type.matches(Value::sensitive(value))) return true;
    return part.depth() > 0 && (!merge.is_undef() || has_lookup_options());
  }

  bool has_lookup_options() const {
    const std::string_view module = manifests::module_of(key_);
    const Value options = context_.view.resolver().lookup_options(module != key_ ? module : "");
    if (!options.is_hash()) return false;
    KeySet keys(context_.fleet.site().options().limits);
    for (const auto& [name, entry] : options.as_hash()) keys.add(ruby::to_s(name));
    return keys.contains(key_);
  }

  static std::string fix_for(const Value& part, const Type& type, const Value& value, const Outcome& traced) {
    if (type.matches(Value::sensitive(value))) return "set convert_to: Sensitive in lookup_options";
    if (type.matches(Array{value})) return "make it a list";
    if (part.is_number() || part.is_boolean()) return "if it is meant as text, quote it";
    if (!part.is_string() || part.has_mark(Value::secret)) return "";
    const formats::PlainScalar::Kind unquoted = formats::type_plain_scalar(part.as_string().substr(0, 32)).kind;
    using Kind = formats::PlainScalar::Kind;
    if (unquoted != Kind::boolean && unquoted != Kind::integer && unquoted != Kind::floating) return "";
    return traced.variables.empty() && traced.keys.size() == 1
               ? "remove the quotes"
               : "interpolation gives text, so use alias() or convert_to";
  }

  const NodeContext& context_;
  const std::string& key_;
  Drafts& drafts_;
};

}  // namespace

void find_wrong_types(const NodeContext& context, const std::string& key, const Outcome& outcome, Drafts& drafts) {
  TypeJudge judge(context, key, drafts);
  bool has_asked_for_parameter = false;
  for (const manifests::LookupMade* made : context.lookups_of(key)) {
    const bool is_automatic = made->form == manifests::LookupForm::automatic;
    has_asked_for_parameter = has_asked_for_parameter || is_automatic;
    if (!made->type || made->reply.outcome != manifests::HieraReply::Outcome::found) continue;
    // A null leaves a parameter to its default.
    if (is_automatic && made->has_default && made->reply.value.is_undef()) continue;
    const bool is_sure = made->certainty == manifests::Certainty::must;
    judge.judge(made->reply.value, *made->type, made->position, made->merge,
                is_sure ? Severity::error : Severity::warning);
  }

  // The classifier may give the node any class. A value that depends on the node may be meant for other nodes, though.
  if (!outcome.variables.empty() || outcome.keys.size() > 1 || context.view.merges_of(key).front()) return;
  // So may a module's default, for a class that this node does not have.
  const std::vector<Occurrence>& occurrences = context.occurrences(key);
  if (occurrences.empty() || !context.sources()[occurrences.front().source].module.empty()) return;
  const auto judge_text = [&](const std::string& type_text, const Position& reader) {
    const std::optional<Type>& type = context.readers->code().type(type_text);
    if (type) judge.judge(*outcome.value, *type, reader, {}, Severity::warning);
  };
  const manifests::Parameter* parameter = has_asked_for_parameter ? nullptr : context.readers->parameter(key);
  if (parameter != nullptr && !parameter->type.empty() &&
      !(outcome.value->is_undef() && !parameter->default_text.empty())) {
    judge_text(parameter->type, parameter->position);
  }
  // Where the key has other readers, the value may be for them, on nodes that never come to this call.
  const auto calls = context.readers->calls_of(key);
  const std::string_view module = manifests::module_of(key);
  const bool has_one_reader = calls.size() == 1 && context.readers->parameter(key) == nullptr &&
                              (module == key || context.readers->code().has_module(module));
  if (!has_one_reader || !context.lookups_of(key).empty() || outcome.value->is_undef()) return;
  const manifests::LookupCall& call = *calls.front();
  if (!call.type.empty() && call.merge.is_undef() && call.key.parts.front() == key)
    judge_text(call.type, call.position);
}

}  // namespace hierax::fleet::lint
