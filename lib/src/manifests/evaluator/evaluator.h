// Runs manifests for one node. Where a condition is unknown it runs both branches, and keeps what holds after either.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "manifests/code.h"
#include "manifests/evaluation.h"
#include "manifests/evaluator/findings.h"
#include "manifests/evaluator/scope.h"
#include "manifests/values/unknown.h"

namespace hierax::manifests {

class Evaluator final : private Variables {
 public:
  Evaluator(const Code& code, const NodeInput& node, Hiera& hiera) : code_(code), node_(node), hiera_(hiera) {}

  /// An evaluator is used for one call of one of these.
  Evaluation compile(const Afterwards& afterwards);
  HieraReply call_backend(std::string_view name, Array arguments, LookupContext& context);

 private:
  using Node = syntax::Node;
  using Form = syntax::Form;
  using Action = std::function<Value()>;

  struct Place {
    const File* file = nullptr;
    const Node* node = nullptr;
    /// The classifier's classes have none.
    Position position() const { return file != nullptr ? file->tree->position(*node) : Position(); }
  };

  /// Named arguments. With `is_open` there may be others, whose names are not known.
  struct Arguments {
    Hash values;
    bool is_open = false;
  };

  struct Declaration {
    Place place;
    const Scope* scope = nullptr;
    /// The scope in which the class or resource finds variables that are not its own.
    Scope* outer = nullptr;
    Arguments arguments;
  };

  /// A class that was evaluated on some path.
  struct ClassState {
    /// One for each way in which it may have been.
    std::vector<const Scope*> scopes;
    bool is_certain = true;
    /// What happened for sure while it was evaluated.
    std::shared_ptr<const Events> musts;
  };

  /// An instance of a defined type, or one of the classifier's classes. Both wait until the other code has run.
  struct Pending {
    std::string_view name;
    /// Without a node for a class.
    Definition definition;
    Value title;
    Declaration declaration;
    Event event = 0;
    /// The instance that declared it.
    const Pending* parent = nullptr;
    /// It runs at a time that is not known, as a virtual one does, or it stands for several.
    bool is_untimed = false;
    bool has_run = false;

    /// Equal for two that find_pending takes for the same. Unknown titles are all alike, so the title is not enough.
    std::size_t hash_code() const {
      const std::hash<const void*> of_address;
      return (title.hash_code() * 31 + of_address(definition.node)) * 31 + of_address(declaration.outer) +
             std::hash<std::string_view>()(declaration.scope->module) + declaration.arguments.values.size();
    }
  };

  enum class Jump : std::uint8_t { none, next, leave_loop, leave_function, not_found };

  /// A point of the evaluation to which a branch goes back.
  struct Mark {
    std::size_t musts = 0;
    std::size_t classes = 0;
  };

  /// A jump that only some branches made. Everything from `mark` up to its target may be skipped.
  struct PossibleJump {
    Jump jump;
    Value value;
    Mark mark;
  };

  /// What one branch did.
  struct Branch {
    Value value;
    Jump jump = Jump::none;
    Events musts;
    std::vector<Binding> bindings;
    Value captures;
    std::vector<std::pair<std::string_view, ClassState>> classes;
    bool is_dead = false;
  };

  struct Call {
    const Node& node;
    std::string_view name;
    Array arguments;
    const Node* lambda;
  };
  using Handler = Value (Evaluator::*)(const Call&);

  struct ActiveFunction {
    const Node* node;
    std::size_t open_forks;
    /// It was called with unknowns alone, so it does all that any further call of it could.
    bool is_general;
  };

  struct LookupOptions;

  Place here(const Node& node) const { return {file_, &node}; }
  bool is_jumping() const { return jump_ != Jump::none; }

  // evaluator.cpp
  void run_main_manifest();
  void choose_node_block();
  void run_node_block(Place block, const Value& name, const Value& captures);
  void run_any_node_block(const std::vector<Place>& blocks);
  void spend(std::uint64_t steps) const;
  Value checked_size(Value value) const;
  std::string_view keep(std::string name);
  void report(Place place, Failure failure);
  void fail(Place place, std::string message);
  void note_absent_module(Place place, std::string_view module);
  void note_unknown_code(Place place, Unknown::Kind kind, std::string subject, std::string reason);
  void note_broken_file(const File& file, Place place);

  // branches.cpp
  Mark mark() const { return {findings_.musts.size(), class_log_.size()}; }
  Value either(const Action& first, const Action& second);
  Value maybe(const Action& action);
  Value choose(Truth truth, const Action& if_true, const Action& if_false);
  Branch run_branch(const Action& action);
  void cut(Mark from, Branch& branch);
  void keep_branch(Branch& branch);
  void merge_classes(const Branch& first, const Branch& second);
  void merge_bindings(const Branch& first, const Branch& second);
  Value catch_jumps(Jump lowest, Jump highest, const Action& action);
  const ClassState* class_state(std::string_view name) const;
  void set_class_state(std::string_view name, ClassState state);

  // variables.cpp
  std::optional<Value> find(std::string_view name) const override;
  Sighting sight(std::string_view name) const;
  Sighting sight_in(std::span<const Scope* const> scopes, std::string_view name, bool goes_outward) const;
  const std::optional<Value>& given(std::string_view name) const;
  bool is_unset_for_sure(std::string_view name) const;
  Value read_variable(const Node& node);
  void assign(const Node& target, const Value& value);
  Value with_locals(const Action& action);
  Value in_scope(Scope& scope, const File& file, const Action& action);
  Value in_global_scope(Scope& scope, const File& file, const Action& action);
  Scope* global_scope() const;
  Hash variables_of(const Scope& scope) const;

  // expressions.cpp
  Value evaluate(const Node& node);
  Array evaluate_all(syntax::Nodes nodes, bool& is_complete);
  Value evaluate_hash(const Node& node);
  Value evaluate_text(const Node& node);
  Value evaluate_unary(const Node& node);
  Value evaluate_binary(const Node& node);
  Value evaluate_match(const Value& left, const Value& pattern);
  Value evaluate_access(const Node& node);
  Value evaluate_type(const Node& node);
  Value evaluate_branching(const Node& node);
  Value select_option(const Node& node, const Value& test, std::size_t option, std::size_t pattern);

  // calls.cpp
  Value evaluate_call(const Node& node);
  Value dispatch(const Call& call);
  Value call_unknown(const Call& call);
  Value call_function(const Definition& function, Array arguments, bool is_general = false);
  Value call_lambda(const Node& lambda, std::span<const Value> arguments);
  void bind_positional(const Node& callable, std::span<const Value> arguments);
  Value call_by_name(const Call& call);
  Value call_jump(const Call& call);
  Value call_fail(const Call& call);
  Value call_epp(const Call& call);
  Value run_template(const Node& root, const Value& arguments);
  Value call_erb(const Call& call);

  // inspection.cpp
  Value call_defined(const Call& call);
  Truth is_defined(const Value& what) const;
  Value call_getvar(const Call& call);
  Value call_fact(const Call& call);
  Value call_assert_type(const Call& call);

  // iteration.cpp
  Value call_iterator(const Call& call);
  Value iterate(const Call& call, const Array& items);
  Value call_reduce(const Call& call);
  Value call_with(const Call& call);
  void run_any_number_of_times(const Node& lambda);

  // lookups.cpp
  HieraReply ask(Place place, LookupMade lookup);
  Value call_lookup(const Call& call);
  Value call_hiera(const Call& call);
  Value look_up(const Call& call, const LookupOptions& options, std::size_t name);
  Value look_up_parameter(std::string_view class_name, const Node& parameter, bool is_required);

  // classes.cpp
  Value call_include(const Call& call);
  void include(Place place, const Value& names);
  Declaration declaration_at(Place place, Arguments arguments) const;
  void declare_with_arguments(Place place, const Value& title, Arguments arguments);
  void evaluate_class(std::string_view name, const Declaration& declaration);
  void run_class(std::string_view name, const Definition& definition, const Declaration& declaration);
  void inherit(Scope& scope, const Definition& definition, const Declaration& declaration);
  void bind_class_parameters(std::string_view name, const Node& definition, const Declaration& declaration);
  void note_missing_definition(Form form, std::string_view name, Place place);

  // resources.cpp
  void evaluate_resource(const Node& node);
  Arguments evaluate_attributes(syntax::Nodes attributes);
  void evaluate_amendment(const Node& node);
  void declare(Place place, const Value& type, const Value& titles, const Arguments& arguments, bool is_virtual);
  void enqueue(Pending pending, bool is_certain);
  const Pending* find_pending(const Pending& wanted) const;
  Value call_create_resources(const Call& call);
  Value call_ensure_resource(const Call& call);
  static Arguments with_defaults(const Arguments& overriding, const Arguments& defaults);

  // instances.cpp
  void run_pending();
  void bind_module_names(const Scope& caller);
  void run_instance(const Pending& instance);
  void bind_named(const Node& callable, const Arguments& arguments);
  void run_body(const Node& definition);

  // backend.cpp
  std::optional<std::string> argument_mismatch(const Definition& function, const Array& arguments) const;
  Value call_context(const Call& call);

  const Code& code_;
  const NodeInput& node_;
  Hiera& hiera_;
  LookupContext* context_ = nullptr;
  /// Whether a call of the context could not be made, so that its cache may differ from Puppet's.
  bool has_lost_context_ = false;
  Findings findings_;
  mutable std::uint64_t steps_ = 0;

  std::deque<Scope> scopes_;
  Scope* top_ = &scopes_.emplace_back();
  Scope* node_scope_ = nullptr;
  Scope* scope_ = top_;
  const File* file_ = nullptr;
  mutable std::map<std::string, std::optional<Value>, std::less<>> given_;
  /// Those of NodeInput::until_read that were not looked up yet.
  std::set<std::string, std::less<>> unread_keys_ = node_.until_read;
  /// Thrown when there are none left.
  struct AllKeysRead {};
  /// What views into names and inline templates need to stay alive.
  std::set<std::string> names_;
  std::deque<File> inline_files_;

  Jump jump_ = Jump::none;
  Value jump_value_;
  std::vector<PossibleJump> possible_jumps_;
  std::size_t open_forks_ = 0;
  std::vector<ActiveFunction> active_functions_;

  /// Each class's states, the present one last, and the classes in the order in which they got one.
  std::unordered_map<std::string_view, std::vector<ClassState>> classes_;
  std::vector<std::string_view> class_log_;
  /// Classes that are in the catalog and wait for their turn, as `b` does while `include a, b` evaluates `a`.
  std::unordered_map<std::string_view, const Declaration*> announced_;
  std::deque<Pending> pending_;
  std::unordered_multimap<std::size_t, const Pending*> pending_by_title_;
  /// The event of the last one that this path declared.
  Event last_enqueued_ = 0;
  const Pending* running_instance_ = nullptr;
  /// Each type and parameter that a default, an override or a collector may set. "*" stands for any.
  std::set<std::pair<std::string, std::string>> defaulted_, overridden_;

  /// Code that we did not follow may have declared more classes.
  bool has_unseen_classes_ = false;
  /// Such code may also have passed parameters to any class.
  bool has_unseen_code_ = false;
  /// Or set any variable, as a function in Ruby or a part of the main manifest can.
  bool has_unseen_variables_ = false;
  bool runs_ruby_ = false;
  /// Above 0 while code runs that can really run later or again, when more classes are declared.
  std::size_t untimed_ = 0;
};

}  // namespace hierax::manifests
