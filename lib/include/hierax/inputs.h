// Typed inputs: a contract in HCL, and the proof that a hierarchy supplies what it declares.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hierax/error.h"
#include "hierax/limits.h"
#include "hierax/scope.h"
#include "hierax/site.h"
#include "hierax/value.h"
#include "hierax/warning.h"

/// Typed inputs: a contract, written in HCL, that a node's data must satisfy. See docs/inputs.md.
///
///     InputCompiler compiler(Contract("contract"), {.hierarchy = SiteOptions{.hiera_config = "hiera.yaml"}});
///     Compilation web01 = compiler.compile(Scope({.facts = load_facts("web01.yaml")}));
///     if (web01.bundle) web01.bundle->write("web01.bundle");
///     for (const Refusal& refusal : web01.refusals) std::cerr << refusal.to_string() << '\n';
namespace hierax {

/// The bytes that one node may need in all: the contract's files, hiera.yaml, the levels, what sops decrypts and the
/// vars file.
inline constexpr std::uint64_t input_read_budget = 16U << 20U;

/// One way in which a contract is malformed or not satisfied. No message holds a value.
struct Refusal {
  enum class Rule {
    syntax,             ///< of HCL, YAML or JSON
    unsupported,        ///< HCL outside the language, such as a function call
    declaration,        ///< a block that lacks an argument or has a wrong one
    duplicate_name,     ///< in the contract
    unknown_reference,  ///< to something undeclared, or to an attribute, element or fact that is absent
    cycle,              ///< of references or of module sources
    whole_module,       ///< where one of its outputs is needed
    missing_input,      ///< required, and supplied by nothing
    unknown_input,      ///< supplied, and declared by nothing
    wrong_type,         ///< nothing is ever converted
    bad_number,         ///< fractional, not finite, or beyond 64 bits
    null_value,         ///< where none is allowed
    forged_handle,      ///< data in place of a resource
    duplicate_key,      ///< at any depth
    non_string_key,     ///< in a mapping
    custom_tag,         ///< in YAML
    document_count,     ///< a YAML file without exactly one
    irregular_file,     ///< a folder, pipe or device
    limit,              ///< the read budget, aliases, nesting or expansion
    failed_lookup,      ///< an interpolation or merge in the hierarchy
  };

  Rule rule;
  Position position;
  std::string message;

  /// "path:line: message [rule]".
  std::string to_string() const;
  friend auto operator<=>(const Refusal&, const Refusal&) = default;
};

/// The name in reports, such as "wrong-type".
std::string_view to_string(Refusal::Rule rule);

/// A value of the type `resource("kind")`. Inside a Value it is a Rich.
class ResourceHandle : public Rich {
 public:
  /// `address` is like "file.motd" or "module.web.file.config".
  ResourceHandle(std::string kind, std::string address);

  /// The handle that a value is, or null.
  static const ResourceHandle* from(const Value& value);

  const std::string& kind() const { return kind_; }
  const std::string& address() const { return address_; }
  std::string_view type_name() const override { return "Resource"; }
  std::string to_string() const override { return address_; }

 private:
  std::string kind_;
  std::string address_;
};

/// What a satisfied contract gives for one node. Sensitive values are in plain text, with a flag beside them.
struct Bundle {
  struct Output {
    /// As HCL writes it, such as "list(string)".
    std::string type;
    Value value;
    bool sensitive = false;
    std::string description;
  };

  /// A declaration only: hierax never applies one.
  struct Resource {
    std::string address;
    std::string kind;
    std::string name;
    Hash arguments;
    /// Whether any argument is.
    bool sensitive = false;
    /// The addresses of the resources that it refers to, directly or through locals, variables and outputs.
    std::vector<std::string> dependencies;
  };

  /// The root module's.
  std::map<std::string, Output> outputs;
  /// Of all modules, each after its dependencies.
  std::vector<Resource> resources;

  std::string to_json() const;
  /// Replaces the file atomically, with mode 0600. Throws IoError.
  void write(const std::string& path) const;

  /// Checks the format version, each output against its type, and that every handle and dependency names a resource
  /// of the bundle. Throws IoError, with the line of `path` at which it fails.
  static Bundle parse(std::string_view json, const std::string& path, const Limits& limits = {});
  static Bundle read(const std::string& path, const Limits& limits = {});
};

namespace inputs {
struct Program;
class Supplier;
}  // namespace inputs

/// The `*.hcl` files of a folder and of its modules. Immutable and cheap to copy.
class Contract {
 public:
  /// Throws IoError if the folder or one of its files cannot be read, or if it has no `*.hcl` file.
  explicit Contract(const std::string& folder, const Limits& limits = {});

  /// What is wrong with it whatever the data, in order of file and line.
  const std::vector<Refusal>& refusals() const;
  /// What refers to what, in Graphviz's DOT. It holds names only.
  std::string graph() const;

 private:
  friend class InputCompiler;
  std::shared_ptr<const inputs::Program> program_;
};

/// Where the root module's variables come from. Nothing else is consulted.
struct InputSources {
  std::optional<SiteOptions> hierarchy;
  /// When set, the variable `name` is the hierarchy's key `prefix::name`, and other keys under it are refused.
  std::string prefix;
  /// Replaces each variable that it names. Strict JSON if the name ends in ".json", and otherwise YAML.
  std::optional<std::string> vars_file;
};

/// Where one variable of the root module came from. It never holds a value.
struct InputProvenance {
  struct Origin {
    enum class Kind { vars_file, hierarchy, interpolation, default_value };

    Kind kind;
    Position position;
    /// The key as it is written there, and for a level of the hierarchy its name and backend.
    std::string key;
    std::string level;
    std::string function;
    bool secret = false;
    /// False when a source of higher priority hides it.
    bool used = true;
  };

  std::string name;
  std::string type;
  bool sensitive = false;
  /// Highest priority first. Empty for a missing input.
  std::vector<Origin> origins;
};

/// The name in reports, such as "vars-file".
std::string_view to_string(InputProvenance::Origin::Kind kind);

struct Compilation {
  /// Those of the contract too, in order of file and line.
  std::vector<Refusal> refusals;
  /// From the hierarchy. Those that could quote a sensitive value are left out.
  std::vector<Warning> warnings;
  /// In order of name.
  std::vector<InputProvenance> inputs;
  /// Set exactly when there is no refusal.
  std::optional<Bundle> bundle;
};

/// Binds a contract to its sources, for any number of nodes and threads. It reads each file once: make a new one to
/// see changes.
class InputCompiler {
 public:
  /// Throws IoError if the vars file cannot be read, and ConfigError if hiera.yaml does not exist.
  InputCompiler(Contract contract, InputSources sources);

  /// Throws an Error only when there is no verdict to give, as for a malformed hiera.yaml or a missing decryption key.
  Compilation compile(const Scope& scope = {}) const;

 private:
  Contract contract_;
  std::shared_ptr<const inputs::Supplier> supplier_;
};

}  // namespace hierax
