#include "site_code/ruby/conversation.h"

#include <algorithm>
#include <array>
#include <span>

#include "site_code/ruby/wire.h"

namespace hierax::site_code {
namespace {

// Where each node gives its own reply, remembering more would cost time and memory and save nothing.
constexpr std::size_t most_replies_kept = 64;
constexpr std::size_t most_questions_kept = 1000;

bool ends_call(const Value& message) {
  constexpr std::array<std::string_view, 5> endings{"found", "missed", "refused", "raised", "unloadable"};
  return std::ranges::find(endings, message.as_array().front().as_string()) != endings.end();
}

}  // namespace

/// The questions and replies of one call. A call may start over, and a question is then not put a second time, since
/// answering it can have effects, such as a line in an explanation.
class RubyFunction::Replies {
 public:
  explicit Replies(const Respond& respond) : respond_(respond) {}

  void start_over() { count_ = 0; }

  Value to(const Value& question) {
    if (count_ >= all_.size() || !identical(all_[count_].key, question)) {
      all_.resize(count_);
      all_.push_back({question, respond_(question.as_array())});
    }
    return all_[count_++].value;
  }

  std::span<const Hash::Entry> given() const { return {all_.data(), count_}; }

 private:
  const Respond& respond_;
  std::vector<Hash::Entry> all_;
  std::size_t count_ = 0;
};

CallOutcome RubyFunction::call(const Value& request, lookup::SiteState& site, const Respond& respond) {
  const std::string text = to_wire(request);
  Replies replies(respond);
  if (std::optional<CallOutcome> known = replay(text, replies)) return std::move(*known);
  const std::scoped_lock turn(shared_.turn);
  // Another node may have made the same call while this one waited.
  if (std::optional<CallOutcome> known = replay(text, replies)) return std::move(*known);
  if (!failure_) start(site);
  try {
    if (failure_) failure_->raise();
    CallOutcome outcome = run(request, site, replies);
    remember(text, replies, outcome);
    return outcome;
  } catch (const BackendError& error) {
    if (!failure_) failure_ = failure_of(name_, error.message());
  } catch (const ArgumentError&) {
    failure_ = failure_of(name_, "disturbed the messages between Puppet and hierax");
  }
  process_.reset();
  return {.kind = CallOutcome::Kind::failed, .error = failure_};
}

void RubyFunction::start(lookup::SiteState& site) {
  if (cannot_start_) cannot_start_->raise();
  try {
    if (!shared_.copy) shared_.copy.emplace(site);
    if (!process_) process_.emplace(site, *shared_.copy);
  } catch (const Error& error) {
    cannot_start_ = error;
    throw;
  }
}

std::optional<CallOutcome> RubyFunction::replay(const std::string& request, Replies& replies) {
  replies.start_over();
  std::unique_lock lock(calls_mutex_);
  const auto first = calls_.find(request);
  // A step is complete when it is added, and only its `next` ever changes.
  for (const Step* step = first != calls_.end() ? &first->second : nullptr; step != nullptr;) {
    lock.unlock();
    if (step->outcome) return step->outcome;
    const Value reply = replies.to(step->question);
    lock.lock();
    const auto same = std::ranges::find_if(step->next, [&](const auto& next) { return identical(next.first, reply); });
    step = same != step->next.end() ? same->second.get() : nullptr;
  }
  return std::nullopt;
}

CallOutcome RubyFunction::run(const Value& request, lookup::SiteState& site, Replies& replies) {
  replies.start_over();
  PuppetProcess::Duration time_left = site.options().run_backends->timeout;
  Value message = process_->exchange(Array{"call", shared_.copy->with_paths_for_ruby(request)}, time_left);
  while (!ends_call(message)) {
    if (message.as_array().front() == Value("unusable")) throw BackendError(message.as_array()[1].as_string());
    const Value reply = replies.to(message);
    if (failure_) failure_->raise();  // in a call that the reply needed
    message = process_->exchange(reply, time_left);
  }
  return outcome_from(message.as_array(), name_, site, *shared_.copy);
}

void RubyFunction::remember(const std::string& request, const Replies& replies, const CallOutcome& outcome) {
  const std::span<const Hash::Entry> given = replies.given();
  if (given.size() > most_questions_kept) return;
  const auto step_at = [&](std::size_t index) {
    return index < given.size() ? Step{.question = given[index].key} : Step{.outcome = outcome};
  };
  const std::scoped_lock lock(calls_mutex_);
  Step* step = &calls_.try_emplace(request, step_at(0)).first->second;
  // A function that asks something else after the same replies is left as it was first seen.
  for (std::size_t index = 0; index < given.size() && identical(step->question, given[index].key); ++index) {
    const Value& reply = given[index].value;
    auto same = std::ranges::find_if(step->next, [&](const auto& next) { return identical(next.first, reply); });
    if (same == step->next.end()) {
      if (step->next.size() >= most_replies_kept) return;
      same = step->next.emplace(same, reply, std::make_unique<Step>(step_at(index + 1)));
    }
    step = same->second.get();
  }
}

}  // namespace hierax::site_code
