// A scenario: a tree of files, and the lookups to ask about it.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "hierax/error.h"
#include "hierax/value.h"
#include "scenario/dependencies.h"
#include "scenario/file_tree.h"
#include "scenario/keyring.h"

namespace hierax::harness {

/// Only the first three can be expected or recorded.
enum class Outcome { found, miss, error, crash, timeout };

/// In the order of the enumerators.
const std::vector<std::string>& outcome_names();
const std::string& to_string(Outcome outcome);

enum class Form {
  lookup,     ///< a `puppet lookup` command line
  call,       ///< one of Puppet's functions
  every_key,  ///< each key of one node
  compile,    ///< the lookups that a compile of the manifests makes
};

const std::vector<std::string>& form_names();

/// What a deviation's check demands of one side's answer.
struct Pin {
  Outcome outcome = Outcome::found;
  /// The printed text without its last line feed, or for a call the value as JSON.
  std::optional<std::string> output;
  /// Part of the printed text or of the error's message.
  std::optional<std::string> contains;
  /// The program's exit status.
  std::optional<int> status;
};

using Variables = std::map<std::string, std::string>;

/// One query of a scenario.
struct ScenarioQuery {
  std::string name;
  int line = 0;
  Form form = Form::lookup;
  std::vector<std::string> arguments;
  /// Default flags to leave out.
  std::vector<std::string> without;
  /// Flags that only Puppet gets, such as where it stores facts.
  std::vector<std::string> puppet_arguments;
  Variables environment;
  /// For Form::call: the function, and a hash of its arguments.
  std::string function;
  Value function_arguments;
  /// Files to write after a first lookup. The answer is that of a second one. For Form::compile they are written first.
  std::map<std::string, std::string> edits;
  Outcome expect = Outcome::found;
  /// False where the file gives no `expect`, which only `record --accept` allows, or none for the oracle in hand.
  bool has_expect = true;
  /// For Form::every_key: the node, which also ends `name`, and the keys that are allowed to fail.
  std::string node;
  std::vector<std::string> failing_keys;
  /// For Form::compile: the code has something that we do not evaluate, so our claims need only be sound.
  bool has_unknowns = false;

  /// The slug in deviations.yaml that this query checks. With pins the two sides must differ; without, agree.
  std::string deviation;
  std::optional<Pin> puppet;
  std::optional<Pin> ours;
  /// Programs that our side runs, such as sops. Without them the query is not judged.
  std::vector<std::string> needs;
  /// Whether our side is `hierax lookup --run-backends`. Without the oracle the query is not judged.
  bool runs_backends = false;

  /// Whether `expect` and the pins come from an entry under `oracles`.
  bool is_for_one_oracle = false;
  /// Why the oracle in hand gives no answer, as when it hangs. The query is then neither asked nor judged.
  std::string no_answer;

  /// The name in the scenario's file, which all nodes of an every_key query share.
  std::string written_name() const { return node.empty() ? name : name.substr(0, name.size() - node.size() - 1); }
  /// For Form::every_key: the command line that asks for one of the node's keys.
  ScenarioQuery for_key(const std::string& key, const std::string& quoted_key) const;
  /// The default flags that `arguments` lacks, then `arguments`.
  std::vector<std::string> command_line() const;
  /// Every environment variable that the lookup sees.
  Variables all_variables() const;
  /// Whether one run of a command can answer it.
  bool is_command() const { return form == Form::lookup && edits.empty(); }
  bool explains() const;
  /// "json", "yaml" or "s", or whatever else was asked for.
  std::string render_format() const;
};

/// A tree of files and the queries over it.
class Scenario {
 public:
  /// `name` is like "merge/knockout". The tree is taken as it is; see add_default_files.
  /// `from_folder` has the paths that `tree:` brought in, as opposed to those written in the scenario's file.
  Scenario(std::string scenario_name, FileTree tree, std::set<std::string> from_folder = {});

  const FileTree& tree() const { return tree_; }
  const Keyring& keyring() const { return keyring_; }

  /// Whether the query's recording lists the files that it depends on. In a small tree that is written in the
  /// scenario's file, it simply depends on all.
  bool tracks_dependencies(const ScenarioQuery& query) const {
    return query.form == Form::every_key || !from_folder_.empty();
  }
  /// What is now at the paths and globs of `wanted`.
  Inspection inspect(const Dependencies& wanted) const;

  /// Changes with the query's flags, variables and call, and with the files: the `dependencies`, or else all.
  std::string digest(const ScenarioQuery& query, const std::optional<Dependencies>& dependencies = {}) const;
  /// The key of the digests that stand in for secrets. It is made of the private keys. Where there are none, a secret
  /// can only have come from the files, so it is made of those. Either way, only someone who could have read the
  /// secret can test a guess against a golden.
  std::string secret_key(const ScenarioQuery& query, const std::optional<Dependencies>& dependencies = {}) const;
  /// A short digest of each private key that is present here, but may not be on another machine.
  std::set<std::string> key_fingerprints() const;
  /// The digest and the key that a golden of format 1 was written with.
  std::string format_1_digest(const ScenarioQuery& query) const;
  std::string format_1_secret_key(const ScenarioQuery& query) const;

  bool holds_ciphertext() const { return holds_ciphertext_; }
  bool mentions_sensitive() const { return mentions_sensitive_; }

  std::string id(const ScenarioQuery& query) const { return name + ':' + query.name; }
  Position position(const ScenarioQuery& query) const { return {path, query.line}; }

  std::string name;
  std::string path;
  std::string about;
  std::vector<ScenarioQuery> queries;

 private:
  /// A key that comes from a folder may be absent from a checkout, so no digest covers it.
  bool is_optional_key(const std::string& file) const;
  std::string digest_of_files(const std::optional<Dependencies>& dependencies) const;

  FileTree tree_;
  std::set<std::string> from_folder_;
  Keyring keyring_;
  std::string tree_digest_;
  bool holds_ciphertext_ = false;
  bool mentions_sensitive_ = false;
};

struct ScenarioReading {
  /// Absolute paths to leave out of a `tree:`.
  std::vector<std::string> skipped;
  bool needs_expect = true;
  /// Whose expectations and pins to read, if not the reference's.
  std::optional<std::string> oracle;
};

/// Reads a scenario file's text. A `tree:` is relative to `path`'s folder. Throws ConfigError, with the line.
Scenario parse_scenario(std::string_view text, const std::string& name, const std::string& path,
                        const ScenarioReading& reading = {});

/// Whether the arguments hold the flag, as `--flag` or `--flag=value`.
bool has_flag(const std::vector<std::string>& arguments, std::string_view flag);

}  // namespace hierax::harness
