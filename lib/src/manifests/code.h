// The Puppet code of one environment: finds each definition where Puppet would, and parses each file at most once.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hierax/limits.h"
#include "hierax/type.h"
#include "manifests/index.h"
#include "manifests/once.h"
#include "ruby/regex.h"
#include "support/file_system/file_system.h"
#include "syntax/tree.h"

namespace hierax::manifests {

/// All paths are absolute.
struct CodeOptions {
  /// The main manifest: a file, a folder, or empty for none.
  std::string manifest;
  std::vector<std::string> modulepath;
  Limits limits;
  /// Expressions that the evaluation for one node may visit. Past it, everything about that node only may happen.
  std::uint64_t steps = 5'000'000;
  /// The environment's folder, which can hold functions and type aliases whose names have no module, or start with
  /// `environment::`.
  std::string environment;
};

/// A manifest or an EPP template.
struct File {
  /// Null if the file cannot be read.
  std::unique_ptr<const syntax::Tree> tree;
  std::optional<Error> error;
  /// Whether Puppet has that error too. It does not have ours for a limit, or for a file that we cannot see.
  bool fails_in_puppet = false;
  /// Whether it is stored encrypted, so that no report may quote it.
  bool is_secret = false;
  /// Empty for the main manifest.
  std::string module;
};

/// Both are null if there is no such definition. If the file that should hold it has an error, only the node is.
struct Definition {
  const syntax::Node* node = nullptr;
  const File* file = nullptr;
};

/// What the text of a function in Ruby shows that it can do.
struct RubyFunction {
  std::string module;
  bool looks_up = false;
  /// It can declare classes or resources, or set variables.
  bool declares = false;
  bool sets_variables = false;
};

/// "web" for "web::server::port".
inline std::string_view module_of(std::string_view name) {
  return name.substr(0, name.find("::"));
}

/// Nothing is read until it is needed. Any number of threads may use one at once.
class Code {
 public:
  Code(Files files, CodeOptions options) : files_(std::move(files)), options_(std::move(options)) {}

  const CodeOptions& options() const { return options_; }
  const FileSystem& files() const { return *files_; }
  const Index& index() const;

  bool has_main_manifest() const { return !main_files().empty(); }
  /// An empty folder, as a submodule that was not fetched leaves, is no module.
  bool has_module(std::string_view name) const { return modules().contains(name); }
  /// Whether a function of that name is written in Puppet's language, in a file that may not parse.
  bool has_function(std::string_view name) const { return find(syntax::Form::function, name).file != nullptr; }
  /// Nothing if the text is malformed, or uses a name that the installed code does not define as a type alias.
  const std::optional<Type>& type(std::string_view text) const;

  /// In the order in which Puppet evaluates them.
  const std::vector<const File*>& main_files() const;
  /// Each module's folder, by name.
  using Modules = std::map<std::string, std::string, std::less<>>;
  const Modules& modules() const;
  /// A manifest, function or template, by its path inside an installed module.
  const File& module_file(std::string_view module, const std::string& path) const;

  /// A class, defined type or function, by its name in lower case and without leading colons.
  Definition find(syntax::Form form, std::string_view name) const;
  /// By the name that `epp()` takes, or null.
  const File* find_template(std::string_view name) const;
  const std::optional<RubyFunction>& ruby_function(std::string_view name) const;
  bool has_ruby_resource_type(std::string_view name) const;
  /// Throws ruby::RegexError.
  const ruby::Regex& regex(std::string_view source) const;

 private:
  /// The path, if it is that of a file in that module or in the environment.
  std::optional<std::string> find_file(std::string_view module, const std::string& path) const;
  std::optional<std::string> find_plugin(std::string_view name, const std::string& path) const;
  const File& load(const std::string& path, std::string_view module, std::string prefix, bool is_template) const;
  Definition search(syntax::Form form, std::string_view name) const;
  const std::optional<TypeSource>& alias_source(const std::string& name) const;

  Files files_;
  CodeOptions options_;
  mutable Once<Index> index_;
  mutable Once<std::vector<const File*>> main_files_;
  mutable Once<Modules> modules_;
  mutable OnceByName<File> parsed_;
  mutable OnceByName<Definition> classes_, defined_types_, functions_;
  mutable OnceByName<const File*> templates_;
  mutable OnceByName<std::optional<Type>> types_;
  mutable OnceByName<std::optional<TypeSource>> aliases_;
  mutable OnceByName<std::optional<RubyFunction>> ruby_functions_;
  mutable OnceByName<bool> ruby_types_;
  mutable OnceByName<ruby::Regex> regexes_;
};

}  // namespace hierax::manifests
