#include "replay/compile.h"

#include <algorithm>
#include <map>
#include <set>

#include "fleet/compile/compile.h"
#include "golden/json.h"
#include "golden/typed_json.h"
#include "manifests/code.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

using manifests::HieraReply;
using manifests::KeyPattern;

struct KindOfFailure {
  std::string_view name;
  /// Puppet's message has one of these.
  std::vector<std::string_view> phrases;
};

/// In the order of manifests::Failure::Kind.
const std::vector<KindOfFailure>& kinds_of_failure() {
  static const std::vector<KindOfFailure> kinds{
      {"missing-parameter", {"expects a value for parameter"}},
      {"missing-key", {"did not find a value for", "Could not find data item"}},
      {"wrong-type", {"has wrong type", "' expects a"}},
      {"missing-class", {"Could not find class", "Could not find declared class", "Could not find parent"}},
      {"hiera-error", {"Lookup of key", "Error while evaluating a"}},
      {"syntax-error", {"Syntax error", "Could not parse"}},
      {"other", {""}}};
  return kinds;
}

Hash claim_about(const KeyPattern& key) {
  if (key.is_literal()) return {{"key", text_to_typed_json(key.parts.front())}};
  return {{"parts", Array(key.parts.begin(), key.parts.end())}};
}

Hash claim_about(const manifests::LookupMade& made) {
  Hash claim = claim_about(made.key);
  Array unknown;
  if (made.merge.has_mark(Value::unknown)) {
    unknown.emplace_back("merge");
  } else if (!made.merge.is_undef()) {
    claim.set("merge", to_typed_json(made.merge));
  }
  if (made.reply.outcome == HieraReply::Outcome::unknown || made.reply.value.has_mark(Value::unknown)) {
    unknown.emplace_back("value");
  } else if (made.reply.outcome == HieraReply::Outcome::found) {
    claim.set("value", to_typed_json(made.reply.value));
  }
  if (!unknown.empty()) claim.set("unknown", std::move(unknown));
  claim.set("must", made.certainty == manifests::Certainty::must);
  return claim;
}

Array unread_keys(const manifests::Evaluation& evaluation, const Resolver& resolver) {
  Array unread;
  for (const std::string& key : resolver.keys()) {
    if (!evaluation.may_read(key)) unread.emplace_back(key);
  }
  return unread;
}

bool fits_field(const Hash& claim, const Hash& made, const char* field) {
  const Value* unknown = claim.find("unknown");
  if (unknown != nullptr && std::ranges::count(unknown->as_array(), Value(field)) != 0) return true;
  const Value* ours = claim.find(field);
  const Value* theirs = made.find(field);
  return ours == nullptr || theirs == nullptr ? ours == theirs : to_json(*ours) == to_json(*theirs);
}

/// Our claims, arranged so that those about one key are found quickly.
class Claims {
 public:
  explicit Claims(const Answer& ours) {
    for (const Value& claim : member(*ours.value, "lookups").as_array()) {
      if (const Value* key = claim.as_hash().find("key")) {
        by_key_.emplace(text_from_typed_json(*key), &claim.as_hash());
        continue;
      }
      KeyPattern pattern{std::vector<std::string>()};
      for (const Value& part : member(claim, "parts").as_array()) pattern.parts.push_back(part.as_string());
      by_pattern_.emplace_back(std::move(pattern), &claim.as_hash());
    }
  }

  /// Those that one of Puppet's lookups bears out.
  std::vector<const Hash*> fitting(const Value& made) const {
    const std::string key = text_from_typed_json(member(made, "key"));
    std::vector<const Hash*> claims;
    for (auto [next, end] = by_key_.equal_range(key); next != end; ++next) claims.push_back(next->second);
    for (const auto& [pattern, claim] : by_pattern_) {
      if (pattern.matches(key)) claims.push_back(claim);
    }
    std::erase_if(claims, [&](const Hash* claim) {
      return !fits_field(*claim, made.as_hash(), "merge") || !fits_field(*claim, made.as_hash(), "value");
    });
    return claims;
  }

 private:
  std::multimap<std::string, const Hash*> by_key_;
  std::vector<std::pair<KeyPattern, const Hash*>> by_pattern_;
};

bool is_must(const Hash* claim) {
  return claim->find("must")->is_truthy();
}

bool is_proof(const Hash* claim) {
  return is_must(claim) && !claim->contains("unknown");
}

// Code that we do not follow may make any lookup, except of a key that we call unread.
bool unseen_code_may_make(const Value& made, const Answer& ours) {
  const Value* unread = ours.value->as_hash().find("unread");
  const KeyPattern key = KeyPattern::literal(text_from_typed_json(member(made, "key")));
  return unread != nullptr &&
         std::ranges::none_of(unread->as_array(), [&](const Value& each) { return key.reads(each.as_string()); });
}

Judgement judge_lookups(const ScenarioQuery& query, const Answer& puppet, const Answer& ours) {
  const Claims claims(ours);
  std::set<const Hash*> borne_out;
  for (const Value& made : puppet.value->as_array()) {
    const std::vector<const Hash*> fitting = claims.fitting(made);
    borne_out.insert(fitting.begin(), fitting.end());
    if (fitting.empty() && !unseen_code_may_make(made, ours)) {
      return {Verdict::mismatch, fmt::format("We rule out a lookup that Puppet makes: {}", to_json(made))};
    }
    if (!query.has_unknowns && std::ranges::none_of(fitting, is_proof)) {
      return {Verdict::mismatch, fmt::format("The query has no 'unknowns', but we are not sure of {}", to_json(made))};
    }
  }
  for (const Value& claim : member(*ours.value, "lookups").as_array()) {
    if ((is_must(&claim.as_hash()) || !query.has_unknowns) && !borne_out.contains(&claim.as_hash())) {
      return {Verdict::mismatch, fmt::format("Puppet does not make a lookup that we expect: {}", to_json(claim))};
    }
  }
  return {Verdict::agrees};
}

Judgement judge_failure(const ScenarioQuery& query, const Answer& puppet, const Answer& ours) {
  if (ours.outcome != Outcome::error) {
    if (query.has_unknowns) return {Verdict::agrees};
    return {Verdict::mismatch, "The query has no 'unknowns', but we are not sure that the compile fails."};
  }
  if (puppet.outcome != Outcome::error) return {Verdict::mismatch, "We are sure of a failure that Puppet lacks."};
  // After an unknown, Puppet may fail earlier than where we are sure that it does.
  if (query.has_unknowns || puppet.concealed) return {Verdict::agrees};
  const auto kind = std::ranges::find(kinds_of_failure(), ours.error_kind, &KindOfFailure::name);
  const auto is_said = [&](std::string_view phrase) { return puppet.message.find(phrase) != std::string::npos; };
  if (kind != kinds_of_failure().end() && std::ranges::any_of(kind->phrases, is_said)) return {Verdict::agrees};
  return {Verdict::mismatch, "Both fail, but for different causes."};
}

}  // namespace

Answer compile_claims(const Site& site, const Scope& scope) {
  const std::unique_ptr<manifests::Code> code = fleet::code_for(site, scope);
  const manifests::Evaluation evaluation = fleet::compile(*code, site, scope, {});
  if (evaluation.first_failure) {
    const manifests::Failure& failure = evaluation.failures[*evaluation.first_failure];
    return {.outcome = Outcome::error,
            .error_kind = std::string(kinds_of_failure().at(static_cast<std::size_t>(failure.kind)).name),
            .message = ConfigError(failure.message, failure.position).what()};
  }
  Array lookups;
  for (const manifests::LookupMade& made : evaluation.lookups) lookups.emplace_back(claim_about(made));
  for (const KeyPattern& keys : evaluation.unseen_reads) {
    lookups.emplace_back(
        claim_about({.key = keys, .merge = Value("").marked(Value::unknown), .reply = {HieraReply::Outcome::unknown}}));
  }
  Hash claims{{"lookups", std::move(lookups)}};
  if (evaluation.open_code != nullptr || evaluation.ruby_code != nullptr) {
    claims.set("unread", unread_keys(evaluation, Resolver(site, scope, {.unknowns = true})));
  }
  return {.outcome = Outcome::found, .value = std::move(claims)};
}

Judgement judge_compile(const ScenarioQuery& query, const Answer& puppet, const Answer& ours) {
  if (ours.outcome == Outcome::crash) return {Verdict::crash};
  if (ours.outcome == Outcome::timeout) return {Verdict::timeout};
  if (puppet.outcome == Outcome::error || ours.outcome == Outcome::error) return judge_failure(query, puppet, ours);
  if (puppet.concealed) return {Verdict::not_judged, "The compile's lookups hold a secret, so the golden has none."};
  if (!puppet.value || !puppet.value->is_array() || !ours.value) return {Verdict::mismatch};
  return judge_lookups(query, puppet, ours);
}

std::size_t proven_lookups(const Answer& puppet, const Answer& ours) {
  if (!puppet.value || !ours.value) return 0;
  const Claims claims(ours);
  return static_cast<std::size_t>(std::ranges::count_if(puppet.value->as_array(), [&](const Value& made) {
    return std::ranges::any_of(claims.fitting(made), is_proof);
  }));
}

}  // namespace hierax::harness
