// The course of a compile, and what the evaluator notes on the way.
#include "manifests/evaluator/evaluator.h"

#include <algorithm>

#include "manifests/values/objects.h"
#include "manifests/values/operators.h"
#include "support/limit_error.h"
#include "support/text.h"

namespace hierax::manifests {

Evaluation evaluate(const Code& code, const NodeInput& node, Hiera& hiera, const Afterwards& afterwards) {
  return Evaluator(code, node, hiera).compile(afterwards);
}

bool Evaluation::may_read(std::string_view key) const {
  if (std::ranges::any_of(lookups, [&](const LookupMade& lookup) { return lookup.key.reads(key); }) ||
      std::ranges::any_of(unseen_reads, [&](const KeyPattern& keys) { return keys.reads(key); })) {
    return true;
  }
  if (open_code != nullptr && (!open_code->has_module(module_of(key)) || open_code->index().may_read(key))) return true;
  return ruby_code != nullptr && ruby_code->index().is_mentioned(key);
}

Evaluation Evaluator::compile(const Afterwards& afterwards) {
  std::optional<Hash> top_variables;
  std::optional<Hash> node_variables;
  try {
    run_main_manifest();
    top_variables = variables_of(*top_);
    choose_node_block();
    node_variables = node_scope_ != nullptr ? variables_of(*node_scope_) : Hash();

    // The classifier's classes that have parameters go first.
    for (const bool with_parameters : {true, false}) {
      for (const auto& [name, parameters] : node_.classes) {
        if ((parameters.is_hash() && !parameters.as_hash().empty()) != with_parameters) continue;
        const Value known = imported(parameters);
        Declaration declaration{.scope = top_, .outer = node_scope_ != nullptr ? node_scope_ : top_};
        declaration.arguments = {known.is_hash() ? known.as_hash() : Hash(), is_unknown(known)};
        enqueue({.name = keep(canonical_name(name.as_string())), .declaration = std::move(declaration)}, true);
        announced_.try_emplace(pending_.back().name, &pending_.back().declaration);
      }
    }
    if (!node_.only_variables) run_pending();
  } catch (const AllKeysRead&) {
    findings_.musts.clear();
  } catch (const LimitError& error) {
    // The branches that were open are lost, so nothing is proven.
    findings_.musts.clear();
    findings_.add_unseen_read(KeyPattern::any());
    note_unknown_code({}, Unknown::Kind::limit, "", error.message());
  }

  Evaluation result = std::move(findings_).finish();
  const auto all_unknown = [&](const Scope* scope) {
    Hash variables;
    for (const Binding& binding : scope != nullptr ? scope->bindings : std::vector<Binding>()) {
      variables.set(binding.name, exported(unknown(), binding.name));
    }
    return variables;
  };
  result.top_scope = top_variables ? std::move(*top_variables) : all_unknown(top_);
  result.node_scope = node_variables ? std::move(*node_variables) : all_unknown(node_scope_);
  result.open_code = has_unseen_classes_ ? &code_ : nullptr;
  result.ruby_code = runs_ruby_ ? &code_ : nullptr;
  if (afterwards) {
    scope_ = top_;
    steps_ = 0;
    afterwards(result, *this);
  }
  return result;
}

void Evaluator::run_main_manifest() {
  top_->bindings = {{"title", "main"}, {"name", "main"}, {"module_name", ""}};
  // Puppet parses all the files before it evaluates any.
  for (const File* file : code_.main_files()) {
    if (!file->error) continue;
    note_broken_file(*file, {});
    has_unseen_variables_ = true;
  }
  for (const File* file : code_.main_files()) {
    if (file->error) continue;
    file_ = file;
    catch_jumps(Jump::next, Jump::not_found, [&] { return evaluate(file->tree->root()); });
  }
}

// A block that has the node's name wins over the first regular expression that matches, and that over the default.
void Evaluator::choose_node_block() {
  std::vector<Place> blocks;
  for (const File* file : code_.main_files()) {
    if (file->error) continue;
    for (const Node* block : file->tree->definitions()) {
      if (block->is(Form::node_definition)) blocks.push_back({file, block});
    }
  }
  if (blocks.empty()) return;
  const auto is_default = [](const Node* match) { return !match->is(Form::regex) && match->text == "default"; };
  const bool has_only_default = blocks.size() == 1 && std::ranges::any_of((*blocks[0].node)[0].children, is_default);
  if (node_.name.empty() && !has_only_default) return run_any_node_block(blocks);

  struct Choice {
    int rank = 0;
    Place block;
    Value name;
    Value captures;
  } best;
  const std::string name = ascii_lower(node_.name);
  for (const Place& block : blocks) {
    for (const Node* match : (*block.node)[0].children) {
      Choice choice{.block = block, .name = unknown()};
      if (!match->is(Form::regex)) {
        const std::string written = ascii_lower(match->text);
        choice.rank = written == name ? 3 : written == "default" ? 1 : 0;
        choice.name = written;
      } else if (best.rank < 2 && matches_regex(name, code_.regex(match->text), choice.captures) == true) {
        choice.rank = 2;
      }
      if (choice.rank > best.rank) best = std::move(choice);
    }
  }
  if (best.rank == 0) return fail(blocks.front(), "no node block matches the node, and there is no default");
  run_node_block(best.block, best.name, best.captures);
}

void Evaluator::run_node_block(Place block, const Value& name, const Value& captures) {
  node_scope_ = &scopes_.emplace_back(Scope{.captures = captures, .outer = top_, .is_of_node = true});
  node_scope_->bindings = {{"title", name}, {"name", name}};
  in_scope(*node_scope_, *block.file, [&] {
    run_body(*block.node);
    return Value();
  });
  node_scope_->captures = {};
}

// For a node without a name. What any block assigns is unknown afterwards.
void Evaluator::run_any_node_block(const std::vector<Place>& blocks) {
  std::set<std::string_view> names;
  for (const Place& block : blocks) {
    maybe([&] {
      run_node_block(block, unknown(), unknown());
      return Value();
    });
    for (const Binding& binding : node_scope_->bindings) names.insert(binding.name);
  }
  node_scope_ = &scopes_.emplace_back(Scope{.outer = top_, .is_of_node = true});
  for (const std::string_view name : names) node_scope_->bindings.push_back({name, unknown()});
}

void Evaluator::spend(std::uint64_t steps) const {
  steps_ += steps;
  if (steps_ > code_.options().steps) {
    throw LimitError(fmt::format("the manifests take more than {} steps for this node", code_.options().steps));
  }
}

// For each value that is new, as a loop could double it again and again.
Value Evaluator::checked_size(Value value) const {
  const Limits& limits = code_.options().limits;
  if (value.depth() > limits.nesting) throw limit_error("a value is nested too deeply", limits, &Limits::nesting);
  if (value.expanded_size() > limits.interpolated_size) {
    throw limit_error("a value is too large", limits, &Limits::interpolated_size);
  }
  spend(value.is_array()  ? value.as_array().size() / 8
        : value.is_hash() ? value.as_hash().size() / 4
                          : value.expanded_size() / 64);
  return value;
}

std::string_view Evaluator::keep(std::string name) {
  return *names_.insert(std::move(name)).first;
}

void Evaluator::report(Place place, Failure failure) {
  static constexpr Node nowhere;
  if (failure.position.path.empty()) failure.position = place.position();
  findings_.add(place.node != nullptr ? *place.node : nowhere, std::move(failure));
}

void Evaluator::fail(Place place, std::string message) {
  report(place, {.message = std::move(message), .certainty = Certainty::must});
  findings_.musts.push_back(Findings::dead_end);
}

void Evaluator::note_absent_module(Place place, std::string_view module) {
  has_unseen_classes_ = true;
  findings_.add_unseen_read(KeyPattern::starting_with(fmt::format("{}::", module)));
  findings_.add(Unknown{Unknown::Kind::module, std::string(module),
                        fmt::format("the module {} is not installed", module), place.position()});
}

void Evaluator::note_unknown_code(Place place, Unknown::Kind kind, std::string subject, std::string reason) {
  has_unseen_classes_ = has_unseen_code_ = true;
  findings_.add(Unknown{kind, std::move(subject), std::move(reason), place.position()});
}

void Evaluator::note_broken_file(const File& file, Place place) {
  const Error& error = *file.error;
  if (file.fails_in_puppet) {
    report(place, {Failure::Kind::syntax_error, error.path(), error.message(), Certainty::must, error.position()});
  }
  note_unknown_code(place, Unknown::Kind::code, error.path(), error.what());
}

}  // namespace hierax::manifests
