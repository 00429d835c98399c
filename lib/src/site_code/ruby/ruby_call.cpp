#include "site_code/ruby/ruby_call.h"

#include <algorithm>

#include "site_code/nested_lookup.h"
#include "support/text.h"
#include "value/marks.h"

namespace hierax::site_code {

RubyCall::RubyCall(RubyFunction& function, Value environment, const Hash& options, Context& context)
    : function_(function),
      environment_(std::move(environment)),
      options_(options),
      context_(dynamic_cast<lookup::BackendContext&>(context)),
      declared_(*context_.entry().declared),
      has_unknowns_(context_.invocation().node.mode().unknowns) {}

std::optional<Value> RubyCall::find(const Value& key) {
  const Value& root = key.is_array() ? key.as_array().front() : key;
  const CallOutcome outcome = call(key);
  if (gives_up(outcome, root.is_undef() || root == Value(lookup::lookup_options_key))) return std::nullopt;
  return outcome.kind == CallOutcome::Kind::found ? std::optional(marked_result(outcome)) : std::nullopt;
}

Listing RubyCall::list(const std::function<std::vector<std::string>()>& candidates) {
  using enum CallOutcome::Kind;
  own_cache_.emplace();
  std::set<std::string> files;
  const auto try_key = [&](const std::string& key) {
    CallOutcome outcome = call(declared_.kind == BackendKind::data_hash  ? Value()
                               : declared_.kind == BackendKind::data_dig ? Value(Array{key})
                                                                         : Value(key));
    files.insert(outcome.files.begin(), outcome.files.end());
    return outcome;
  };
  Listing listing;
  // Puppet asks for lookup_options first too, and a function's cache can depend on that.
  CallOutcome outcome = try_key(std::string(lookup::lookup_options_key));
  listing.has_failed = gives_up(outcome, true);
  std::vector<std::string> keys;
  if (declared_.kind != BackendKind::data_hash && !listing.has_failed) {
    keys = candidates();
  } else if (outcome.value.is_hash()) {
    for (const auto& [key, value] : outcome.value.as_hash()) {
      if (key.is_string()) keys.push_back(key.as_string());
    }
  }
  const std::string prefix = context_.module_name().empty() ? "" : context_.module_name() + "::";
  std::erase_if(keys, [&](const std::string& key) {
    return key.empty() || !key.starts_with(prefix) || key == lookup::lookup_options_key;
  });
  std::ranges::sort(keys);
  keys.erase(std::ranges::unique(keys).begin(), keys.end());
  std::size_t raising = 0;
  for (const std::string& key : keys) {
    if (declared_.kind != BackendKind::data_hash) outcome = try_key(key);
    // A key that fails is listed, so that its error is reported. If all fail, it is the function that does not work.
    if (outcome.kind == failed || (outcome.kind == raised && ++raising == keys.size())) {
      listing = {.has_failed = gives_up(outcome, true)};
      break;
    }
    if (outcome.kind != missed) listing.keys.push_back(key);
  }
  listing.files = {files.begin(), files.end()};
  return listing;
}

CallOutcome RubyCall::call(const Value& key) {
  marks_ = options_.marks();
  last_interpolated_ = {};
  refusal_ = nullptr;
  Array arguments;
  if (!key.is_undef()) arguments.push_back(key);
  if (!declared_.is_legacy_function) arguments.push_back(options_);
  lookup::NodeState& node = context_.invocation().node;
  const Strict strict = node.scope().strict();
  const Hash request{{"function", declared_.function},
                     {"arguments", std::move(arguments)},
                     {"environment", environment_},
                     {"module", context_.module_name().empty() ? Value() : Value(context_.module_name())},
                     {"strict", strict == Strict::error     ? "error"
                                : strict == Strict::warning ? "warning"
                                                            : "off"},
                     {"is_sandboxed", node.options().run_backends->puppet.empty()}};
  CallOutcome outcome =
      function_.call(request, node.site(), [this](const Array& question) { return respond(question); });
  if (outcome.gap && (outcome.is_secret || (marks_ & Value::secret) != 0)) {
    outcome.gap = failure_of(declared_.function, "looks at a file that it cannot see, whose name may hold a secret");
    if (outcome.kind == CallOutcome::Kind::failed) outcome.error = outcome.gap;
  }
  if (outcome.gap && has_unknowns_) {
    context_.leave_unseen(*outcome.gap);
    marks_ |= Value::unknown;
  }
  if (outcome.kind == CallOutcome::Kind::refused && refusal_ == nullptr)
    return {.kind = CallOutcome::Kind::failed, .error = failure_of(declared_.function, "failed without a cause")};
  return outcome;
}

bool RubyCall::gives_up(const CallOutcome& outcome, bool concerns_all_keys) {
  if (outcome.kind == CallOutcome::Kind::refused) std::rethrow_exception(refusal_);
  if (!outcome.error) return false;
  Error error = *outcome.error;
  error.locate({context_.entry().config->path, declared_.line});
  // An exception may come of what this machine lacks, such as a token, so one that stops every lookup accuses nobody.
  const bool may_work_on_server =
      outcome.kind == CallOutcome::Kind::failed || concerns_all_keys || (marks_ & Value::unknown) != 0;
  if (!has_unknowns_ || !may_work_on_server) error.raise();
  // With the function as its subject, the level is treated as one whose backend hierax lacks.
  const bool needs_path = error.details().remedy == Remedy::allow_path;
  context_.leave_unseen(needs_path ? error
                                   : BackendError(error.message(), error.position(), {.subject = declared_.function}));
  return true;
}

Value RubyCall::respond(const Array& question) {
  try {
    const Value reply = answer(question[0].as_string(), question[1], question.size() > 2 ? question[2] : Value());
    marks_ |= reply.marks() & (Value::secret | Value::unknown);
    if (reply.contains_sensitive()) marks_ |= Value::secret;
    return Array{"reply", reply};
  } catch (...) {
    // Ruby must unwind first, and the function may rescue the failure.
    refusal_ = std::current_exception();
    return Array{"refused"};
  }
}

Value RubyCall::answer(const std::string& kind, const Value& subject, const Value& detail) {
  const Hash& cache = own_cache_ ? *own_cache_ : context_.cached_entries();
  const bool is_secret = (marks_ & Value::secret) != 0 || detail == Value(true);
  if (kind == "interpolate") {
    return last_interpolated_ = context_.interpolate(is_secret ? with_marked_leaves(subject, Value::secret) : subject);
  }
  if (kind == "variable") return variable(subject.as_string());
  if (kind == "lookup") {
    const Query query{.merge = detail.is_undef() ? std::nullopt : std::optional(Merge::parse(detail))};
    if (const std::optional<Value> value = nested_lookup(subject.as_string(), query, context_.invocation()))
      return Array{*value};
    lookup::Invocation& invocation = context_.invocation();
    if (has_unknowns_ && invocation.finder.may_hide(lookup::Key(subject.as_string()).root(), invocation))
      marks_ |= Value::unknown;
    return Array();
  }
  if (kind == "explain") context_.explain([&] { return is_secret ? "[redacted]" : one_line(subject.as_string()); });
  if (kind == "cache") {
    // The entry's number has the marks of all that may have gone into the object that it stands for.
    Value number = detail.as_array().at(0).marked(marks_);
    if (detail.as_array().at(1).is_truthy()) number = number.marked(Value::secret);
    if (own_cache_) own_cache_->set(subject, number);
    if (!own_cache_) context_.cache(subject, number);
  }
  if (const Value* number = kind == "cached" ? cache.find(subject) : nullptr) return *number;
  if (kind != "cached_keys") return {};
  Array keys;
  for (const auto& [key, number] : cache) keys.push_back(key);
  return keys;
}

Value RubyCall::variable(const std::string& name) {
  const lookup::Invocation& invocation = context_.invocation();
  if (lookup::Observer* observer = invocation.dependency_observer()) observer->on_variable(name);
  const std::optional<Value> value = invocation.node.variable(name);
  const bool may_lack_members = value && value->is_hash() && invocation.node.mode().has_partial_facts;
  if (has_unknowns_ && (!value || value->has_mark(Value::unknown) || may_lack_members)) {
    context_.leave_unseen(BackendError(
        one_line(fmt::format("the function '{}' reads ${}, which only the server may have", declared_.function, name)),
        {context_.entry().config->path, declared_.line}));
    marks_ |= Value::unknown;
  }
  return value ? Array{*value} : Array();
}

Value RubyCall::marked_result(const CallOutcome& outcome) const {
  // Nothing is known of how Ruby combines what it is told, so the result has the marks of all of it.
  const Value::Marks marks = marks_ | (outcome.is_secret ? Value::secret : 0);
  if (marks == 0) return outcome.value;
  if (marks == last_interpolated_.marks() && identical(outcome.value, last_interpolated_)) return last_interpolated_;
  if (declared_.kind != BackendKind::data_hash || !outcome.value.is_hash()) return outcome.value.marked(marks);
  Hash entries;
  for (const auto& [key, value] : outcome.value.as_hash())
    entries.set(key, key == Value(lookup::lookup_options_key) ? value : value.marked(marks));
  return entries;
}

}  // namespace hierax::site_code
