#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hierax/error.h"
#include "hierax/value.h"
#include "scenario/file_tree.h"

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
  /// Files to write after a first lookup. The answer is that of a second one.
  std::map<std::string, std::string> edits;
  Outcome expect = Outcome::found;

  /// The slug in deviations.yaml that this query checks. With pins the two sides must differ; without, agree.
  std::string deviation;
  std::optional<Pin> puppet;
  std::optional<Pin> ours;
  /// Programs that our side runs, such as sops. Without them the query is not judged.
  std::vector<std::string> needs;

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
  Scenario(std::string scenario_name, FileTree tree);

  const FileTree& tree() const { return tree_; }
  /// Of all that the question asks, and of nothing else.
  std::string digest(const ScenarioQuery& query) const;
  /// The key of the digests that stand in for secrets. It comes from the private keys that the lookup could use, so
  /// whoever lacks those cannot test guesses against a golden.
  std::string secret_key(const ScenarioQuery& query) const;
  bool holds_ciphertext() const { return holds_ciphertext_; }
  bool mentions_sensitive() const { return mentions_sensitive_; }

  std::string id(const ScenarioQuery& query) const { return name + ':' + query.name; }
  Position position(const ScenarioQuery& query) const { return {path, query.line}; }

  std::string name;
  std::string path;
  std::string about;
  std::vector<ScenarioQuery> queries;

 private:
  FileTree tree_;
  std::string tree_digest_;
  std::string private_keys_;
  bool holds_ciphertext_ = false;
  bool mentions_sensitive_ = false;
};

/// Reads a scenario file's text. A `tree:` is relative to `path`'s folder and leaves out the `skipped` absolute paths.
/// Throws ConfigError, with the line.
Scenario parse_scenario(std::string_view text, const std::string& name, const std::string& path,
                        const std::vector<std::string>& skipped = {});

/// Whether the arguments hold the flag, as `--flag` or `--flag=value`.
bool has_flag(const std::vector<std::string>& arguments, std::string_view flag);

}  // namespace hierax::harness
