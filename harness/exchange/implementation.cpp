#include "exchange/implementation.h"

#include <map>
#include <mutex>
#include <random>

#include "golden/typed_json.h"
#include "support/os/parallel.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

// Written to disk when the first of a scenario's queries needs it, and removed after the last.
class SharedTree {
 public:
  void expect_use() { ++uses_left_; }

  std::shared_ptr<PlantedTree> use(Workspace& workspace, const FileTree& tree) {
    const std::lock_guard lock(mutex_);
    if (!planted_) planted_ = std::make_shared<PlantedTree>(workspace, tree);
    return --uses_left_ == 0 ? std::move(planted_) : planted_;
  }

 private:
  std::mutex mutex_;
  std::shared_ptr<PlantedTree> planted_;
  std::size_t uses_left_ = 0;
};

void make_answer_portable(Answer& answer, const std::string& root, const std::string& key) {
  if (answer.value) answer.value = make_portable(*answer.value, root, key);
  if (answer.output) answer.output = portable_text(*answer.output, root);
  answer.message = portable_text(answer.message, root);
  if (answer.warnings) {
    for (LoggedWarning& warning : *answer.warnings) warning.message = portable_text(warning.message, root);
  }
  for (Answer::ForKey& each : answer.keys) make_answer_portable(each.answer, root, key);
}

}  // namespace

std::vector<std::string> Question::command_line() const {
  return with_root(query.command_line());
}

std::vector<std::string> Question::with_root(std::vector<std::string> words) const {
  for (std::string& word : words) word = replace_all(word, root_token, root);
  return words;
}

Variables Question::with_root(Variables variables) const {
  for (auto& [name, text] : variables) text = replace_all(text, root_token, root);
  return variables;
}

void ask_all(const std::vector<Item>& items, Workspace& workspace, const ImplementationFactory& make_implementation,
             std::size_t jobs, const std::function<void(std::size_t index, Answer answer)>& on_answer) {
  std::map<const Scenario*, SharedTree> trees;
  for (const Item& item : items) {
    if (item.query->edits.empty()) trees[item.scenario].expect_use();
  }
  std::vector<std::unique_ptr<Implementation>> implementations(os::thread_count(items.size(), jobs));
  std::mutex reporting;
  const auto ask = [&](std::size_t index, std::size_t worker) {
    Workspace::check_interrupt();
    const auto& [scenario, query, key] = items[index];
    const auto tree = query->edits.empty() ? trees.at(scenario).use(workspace, scenario->tree())
                                           : std::make_shared<PlantedTree>(workspace, scenario->tree());
    if (!implementations[worker]) implementations[worker] = make_implementation();
    Answer answer = implementations[worker]->ask({*scenario, *query, tree->root()});
    Workspace::check_interrupt();
    make_answer_portable(answer, tree->root(), key ? *key : scenario->secret_key(*query, answer.dependencies));
    const std::lock_guard lock(reporting);
    on_answer(index, std::move(answer));
  };
  os::parallel_for_workers(items.size(), ask, jobs);
}

void shuffle_items(std::vector<Item>& items, std::uint64_t seed) {
  std::mt19937_64 random(seed);
  for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[random() % left]);
}

}  // namespace hierax::harness
