#include "explain/report.h"
#include "hierax/resolver.h"
#include "lookup/engine.h"
#include "lookup/names.h"
#include "support/limit_error.h"

namespace hierax {
namespace explain {
namespace {

class Recorder final : public lookup::Observer {
 public:
  explicit Recorder(const Limits& limits) : limits_(limits) {}

  const Branch& root() const { return root_; }

  void enter(lookup::Step step) override {
    // Unlike a lookup, an explanation cannot skip what repeats, so it needs a bound of its own.
    size_ += sizeof(Branch) + step.name.size();
    if (size_ > limits_.file_size) throw limit_error("the explanation is too large", limits_, &Limits::file_size);
    open_.push_back(&open_.back()->branches.emplace_back(Branch{std::move(step)}));
  }

  void leave() noexcept override { open_.pop_back(); }

  void report(lookup::Event event, std::string_view key, const Value& value) override {
    Branch& branch = *open_.back();
    branch.event = event;
    if (event <= lookup::Event::not_found) branch.key = key;
    branch.value = value;
  }

  void note(std::string text) override { open_.back()->notes.push_back(std::move(text)); }

 private:
  const Limits& limits_;
  Branch root_{};
  std::vector<Branch*> open_{&root_};
  std::uint64_t size_ = 0;
};

// A new engine, because what a resolver has cached, such as its lookup_options, would be missing from the report.
Explanation observe(const lookup::Engine& model, const std::vector<std::string>& names, const Query& query,
                    bool only_options) {
  lookup::Engine engine(model.shared_site(), model.scope(), true);
  const lookup::Engine::Call call(engine);
  Recorder recorder(engine.options().limits);
  lookup::Invocation invocation(engine);
  invocation.observer = &recorder;
  invocation.explains_only_options = only_options;
  try {
    if (!engine.answer(lookup::views_of(names), query, invocation)) recorder.note(lookup::describe_miss(names));
  } catch (const Error& error) {
    std::optional<std::string> ending = invocation.explained_ending(error);
    if (!ending) throw;
    recorder.note(std::move(*ending));
  }
  return {to_text(recorder.root(), engine.options().limits), to_tree(recorder.root())};
}

}  // namespace
}  // namespace explain

Explanation Resolver::explain(const std::vector<std::string>& names, const Query& query) const {
  return explain::observe(*engine_, names, query, false);
}

Explanation Resolver::explain_options(const std::vector<std::string>& names, const Query& query) const {
  // Any key outside a module stands for "no key".
  return explain::observe(*engine_, names.empty() ? std::vector<std::string>{"__global__"} : names, query, true);
}

}  // namespace hierax
