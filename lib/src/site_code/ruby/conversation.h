// Calls of one Ruby function, each remembered together with the questions that it asked.
//
// A call starts with ["call", REQUEST]. The function then asks any number of questions: "interpolate", "lookup",
// "variable", "explain", "cache", "cached" and "cached_keys". Each gets ["reply", VALUE] or ["refused"]. The call ends
// with "found", "missed", "refused", "raised" or "unloadable". After "unusable" the driver exits.
#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "site_code/ruby/outcome.h"
#include "site_code/ruby/puppet_process.h"

namespace hierax::site_code {

/// What the functions of a site share. Hold `turn` to use it, or to talk to any Puppet. There is one lock for all
/// because a function's lookups can call another function.
struct RubySite {
  std::recursive_mutex turn;
  std::optional<SiteCopy> copy;
};

/// One function, in a Puppet of its own, so that its failure takes no other with it. Threads may share one.
class RubyFunction {
 public:
  /// Gives the whole message that answers a question. It must not throw.
  using Respond = std::function<Value(const Array& question)>;

  RubyFunction(std::string name, RubySite& shared) : name_(std::move(name)), shared_(shared) {}

  /// The questions of an earlier call with the same request are put to `respond` again. If it gives the same replies,
  /// that call's outcome holds, and Puppet is not asked. Once the function has hung or crashed, it is never run again.
  /// Throws IoError if Puppet cannot be started.
  CallOutcome call(const Value& request, lookup::SiteState& site, const Respond& respond);

 private:
  /// A point in the remembered calls: a question and what followed each reply, or the end.
  struct Step {
    Value question;
    std::vector<std::pair<Value, std::unique_ptr<Step>>> next;
    std::optional<CallOutcome> outcome;
  };
  class Replies;

  std::optional<CallOutcome> replay(const std::string& request, Replies& replies);
  CallOutcome run(const Value& request, lookup::SiteState& site, Replies& replies);
  void remember(const std::string& request, const Replies& replies, const CallOutcome& outcome);
  void start(lookup::SiteState& site);

  std::string name_;
  RubySite& shared_;
  std::optional<PuppetProcess> process_;
  std::optional<Error> cannot_start_;
  std::optional<Error> failure_;
  std::mutex calls_mutex_;
  std::unordered_map<std::string, Step> calls_;
};

}  // namespace hierax::site_code
