#include "explain/report.h"
#include "hierax/resolver.h"
#include "lookup/engine.h"
#include "lookup/names.h"
#include "support/limit_error.h"
#include "support/stack.h"
#include "support/text.h"

namespace hierax {
namespace explain {
namespace {

/// Puppet shows a value that `lookup_options` make Sensitive. We hide it, and all that goes into it.
class Recorder final : public lookup::Observer {
 public:
  Recorder(const Limits& limits, bool redacts_secrets) : limits_(limits), redacts_secrets_(redacts_secrets) {}

  Branch& root() { return root_; }

  bool follows_steps() const override { return true; }

  void enter(lookup::Step&& step) override {
    // Unlike a lookup, an explanation cannot skip what repeats, so it needs a bound of its own.
    size_ += sizeof(Branch) + step.name.size();
    if (size_ > limits_.file_size) throw limit_error("the explanation is too large", limits_, &Limits::file_size);
    const bool is_interpolation = step.kind == lookup::Step::Kind::interpolation;
    if (is_interpolation && !redacts_secrets_) step.is_secret = false;
    step.is_secret = step.is_secret || open_.back()->step.is_secret;
    if (is_interpolation && step.is_secret) step.name = "[redacted]";
    if (redacts_secrets_) step.extra = redacted(step.extra);
    open_.push_back(&open_.back()->branches.emplace_back(Branch{std::move(step)}));
  }

  void leave() noexcept override {
    // What a hidden string looks up would tell its text.
    Branch& branch = *open_.back();
    if (branch.step.kind == lookup::Step::Kind::interpolation && branch.step.is_secret) branch.branches.clear();
    open_.pop_back();
  }

  void report(lookup::Event event, std::string_view key, const Value& value) override {
    Branch& branch = *open_.back();
    branch.event = event;
    if (event <= lookup::Event::not_found) branch.key = key;
    branch.value = branch.step.is_secret ? Value::sensitive(value) : redacts_secrets_ ? redacted(value) : value;
  }

  void note(std::string&& text) override { open_.back()->notes.push_back(std::move(text)); }

 private:
  const Limits& limits_;
  bool redacts_secrets_;
  Branch root_{};
  std::vector<Branch*> open_{&root_};
  std::uint64_t size_ = 0;
};

/// Takes out the paths that do not exist, and the steps that had nothing else. Returns how many paths those were.
std::size_t leave_out_absent_paths(Branch& parent) {
  check_stack_room();
  std::size_t count = 0;
  std::vector<Branch> kept;
  for (Branch& branch : parent.branches) {
    const std::size_t below = branch.event == lookup::Event::location_not_found ? 1 : leave_out_absent_paths(branch);
    count += below;
    const bool is_level =
        branch.step.kind != lookup::Step::Kind::search && branch.step.kind != lookup::Step::Kind::layer;
    if (below == 0 || !is_level || !branch.branches.empty() || !branch.notes.empty()) kept.push_back(std::move(branch));
  }
  parent.branches = std::move(kept);
  return count;
}

// A new engine, as a rule, because what a resolver has cached, such as its lookup_options, would be missing from the
// report.
Explanation observe(lookup::Engine& own, const std::vector<std::string>& names, const Query& query, bool only_options,
                    AbsentPaths absent) {
  const lookup::NodeState& node = own.node();
  std::optional<lookup::Engine> fresh;
  lookup::Engine& engine = node.explains() ? own : fresh.emplace(node.shared_site(), node.scope(), node.mode(), true);
  lookup::Engine::Call call(engine);
  Recorder recorder(node.limits(), node.mode().redact);
  lookup::Invocation& invocation = call.invocation();
  invocation.observe_with(recorder);
  invocation.explains_only_options = only_options;
  try {
    if (!engine.answer(lookup::views_of(names), query, invocation)) recorder.note(lookup::describe_miss(names));
  } catch (const Error& error) {
    std::optional<std::string> ending = invocation.explained_ending(error);
    if (!ending) throw;
    recorder.note(std::move(*ending));
  }
  if (const std::size_t count = absent == AbsentPaths::left_out ? leave_out_absent_paths(recorder.root()) : 0;
      count > 0) {
    recorder.note(fmt::format("Left out: {}", count_of(count, "absent path")));
  }
  return {to_text(recorder.root(), node.limits()), to_tree(recorder.root())};
}

}  // namespace
}  // namespace explain

Explanation Resolver::explain(const std::vector<std::string>& names, const Query& query, AbsentPaths absent) const {
  return explain::observe(*engine_, names, query, false, absent);
}

Explanation Resolver::explain_options(const std::vector<std::string>& names, const Query& query,
                                      AbsentPaths absent) const {
  // Any key outside a module stands for "no key".
  return explain::observe(*engine_, names.empty() ? std::vector<std::string>{"__global__"} : names, query, true,
                          absent);
}

}  // namespace hierax
