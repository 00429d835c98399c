// What a compile of one node would ask of Hiera, found by evaluating the manifests without building a catalog.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "hierax/error.h"
#include "hierax/type.h"
#include "hierax/value.h"
#include "manifests/key_pattern.h"

namespace hierax::manifests {

class Code;

/// `must` happens whatever the unknowns are, unless the compile fails first. `may` happens for some of them.
enum class Certainty : std::uint8_t { may, must };

/// The variables in scope at one moment of the evaluation.
class Variables {
 public:
  virtual ~Variables() = default;
  /// The value of "role", "::role" or "web::port", or nothing if it is not set. A value that has the mark
  /// Value::unknown, or a variable that only may be set, makes what depends on it unknown.
  virtual std::optional<Value> find(std::string_view name) const = 0;
};

struct HieraRequest {
  /// It can have dots, as in "users.alice".
  std::string_view key;
  /// As the call gave it, for Merge::parse. Undef leaves the choice to `lookup_options`.
  Value merge;
  LookupForm form;
  const Variables& variables;

  bool is_from_hiera_function() const { return form != LookupForm::automatic && form != LookupForm::lookup; }
};

struct HieraReply {
  enum class Outcome : std::uint8_t { found, not_found, error, unknown };

  Outcome outcome = Outcome::not_found;
  /// What was found. Mark as unknown only the strings that are, so that the rest stays usable.
  Value value;
  /// For an error or an unknown.
  std::string reason;
};

/// The evaluator's only way to the data. The evaluator itself applies defaults and asserts types.
class Hiera {
 public:
  virtual ~Hiera() = default;
  virtual HieraReply lookup(const HieraRequest& request) = 0;
};

/// What Puppet knows of a node before it evaluates any code.
struct NodeInput {
  /// The certname, which selects the node block. If it is empty, any block may run.
  std::string name;
  /// The top scope at the start: each fact, `facts`, `trusted`, `server_facts`, `environment`, "settings::NAME" and
  /// the variables of the settings or the classifier. They win over what the manifests assign.
  const Variables& variables;
  /// The classifier's classes: each name, with a hash of parameters or undef.
  Hash classes;
  /// False for a stand-in, or for facts that were trimmed. A fact that is absent is then unknown instead of undef.
  bool has_all_facts = true;
  /// Enters no class or defined type, which is enough to learn `top_scope` and `node_scope`, and far quicker. A
  /// variable that depends on a class is then unknown.
  bool only_variables = false;
  /// Whether the server has no variables but these, and fails on one that is not set.
  bool has_strict_variables = false;
  /// If there are any, the evaluation ends as soon as it has looked up each of these keys. Its result is then good only
  /// for asking `may_read` about them.
  std::set<std::string, std::less<>> until_read;
};

struct LookupMade {
  KeyPattern key;
  LookupForm form = LookupForm::lookup;
  /// As in HieraRequest, or marked unknown.
  Value merge;
  /// The type of the parameter or of the call, if it has one that we could read.
  std::optional<Type> type;
  /// Whether a miss is no failure: there is a default, a block or a further key to try.
  bool has_default = false;
  Certainty certainty = Certainty::may;
  /// The call, or the parameter of an automatic lookup.
  Position position;
  /// Unknown, without asking, if the key is a pattern or the merge is unknown.
  HieraReply reply;
};

struct ClassDeclared {
  std::string name;
  Certainty certainty = Certainty::may;
  Position position;
};

/// A parameter that a resource-like declaration or the classifier sets, so that Puppet does not look it up.
struct ParameterGiven {
  /// "web::port"
  std::string key;
  Certainty certainty = Certainty::may;
  Position position;
};

/// Something that fails the compile, if the code gets there.
struct Failure {
  enum class Kind : std::uint8_t {
    missing_parameter,  ///< The subject is the key, and the position the parameter's.
    missing_key,        ///< A lookup without a default found nothing. The subject is the key.
    wrong_type,         ///< What Hiera gave does not fit. The subject is the key.
    missing_class,      ///< The subject is the class. Its module is installed, or a defined type has its name.
    hiera_error,        ///< The subject is the key.
    syntax_error,       ///< A file that the compile needs does not parse.
    other,              ///< `fail()`, a second declaration of a class, no node block for the node, and so on.
  };

  Kind kind = Kind::other;
  std::string subject;
  std::string message;
  Certainty certainty = Certainty::may;
  Position position;
  /// For a missing class whose name came from Hiera: the key that listed it.
  std::string listed_by;
};

/// A place where the evaluation could not go on exactly.
struct Unknown {
  enum class Kind : std::uint8_t {
    function,    ///< One that we do not have. The subject is its name.
    module,      ///< One that is not installed. The subject is its name.
    class_name,  ///< A class or defined type is declared by a name that is not known.
    code,        ///< A file that does not parse, or code that is made at run time.
    limit,       ///< The evaluation stopped early.
  };

  Kind kind = Kind::function;
  std::string subject;
  std::string reason;
  Position position;
};

struct Evaluation {
  /// What the manifests assign in the top scope and in the node's block. One that only may be set is unknown.
  Hash top_scope;
  Hash node_scope;
  /// In the order of evaluation, without exact repeats.
  std::vector<LookupMade> lookups;
  std::vector<ClassDeclared> classes;
  std::vector<ParameterGiven> parameters_given;
  std::vector<Failure> failures;
  std::vector<Unknown> unknowns;
  /// Keys that code which was not evaluated could read, such as "ntp::*" for an absent module.
  std::vector<KeyPattern> unseen_reads;
  /// Set if code that we cannot follow may declare any class. It may then read what `open_code->index()` may, and the
  /// keys of any module that is not installed.
  const Code* open_code = nullptr;
  /// Set if Ruby code or an ERB template runs, which may read what `ruby_code->index().mentions` holds.
  const Code* ruby_code = nullptr;
  /// The index of the first failure that must happen. The evaluation goes on past it, to show what would be read
  /// once it is mended, so Puppet makes only the lookups before `lookups_before_failure`.
  std::optional<std::size_t> first_failure;
  std::size_t lookups_before_failure = 0;

  /// Whether the compile may read the key, or dig into it with a dotted key. The Code must still exist.
  bool may_read(std::string_view key) const;
};

/// Gets the variables of the top scope and of all classes, as the compile leaves them.
using Afterwards = std::function<void(const Evaluation&, const Variables&)>;

/// Throws only what `hiera`, the variables and `afterwards` throw. Threads may share `code`.
Evaluation evaluate(const Code& code, const NodeInput& node, Hiera& hiera, const Afterwards& afterwards = {});

/// Puppet::LookupContext, as a backend written in Puppet's language sees it.
class LookupContext {
 public:
  virtual ~LookupContext() = default;
  virtual Value interpolate(const Value& value) = 0;
  virtual void explain(const std::string& text) = 0;
  virtual void cache(const Value& key, const Value& value) = 0;
  virtual Hash cached_entries() = 0;
  /// The text of a file, for `cached_file_data`. Throws Error.
  virtual std::string read_file(const std::string& path) = 0;
  virtual std::string environment_name() = 0;
  /// Undef outside a module.
  virtual Value module_name() = 0;
};

/// Calls a function written in Puppet's language, with the context after `arguments` unless there are none. The outcome
/// is `not_found` if it calls `$context.not_found`, and `error` if it fails or `code.has_function(name)` is false.
/// Throws LimitError, and what `context` throws.
HieraReply call_backend(const Code& code, std::string_view name, Array arguments, LookupContext& context,
                        const NodeInput& node, Hiera& hiera);

}  // namespace hierax::manifests
