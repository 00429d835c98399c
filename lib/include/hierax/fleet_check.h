// Finding the faults in a site's data, and reporting them.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hierax/fleet.h"

namespace hierax {

struct Rule {
  std::string_view name;
  /// That of a proven finding. What a rule only suspects is a note, unless the settings give the rule a severity.
  Severity default_severity;
  std::string_view summary;
  std::string_view remedy;
};

std::span<const Rule> check_rules();

/// One fault, with all the nodes that it touches. It holds no secret.
struct Finding {
  std::string rule;
  Severity severity = Severity::error;
  /// The path is absolute, and the line and column are at least 1.
  Position position;
  /// The top-level key. In a hiera.yaml it is the variable or the level's name. Empty for a fault of the whole file.
  std::string key;
  /// Tells findings of one rule, file and key apart, and stays the same when lines move.
  std::string subject;
  std::string message;
  /// Empty for a fault that does not depend on nodes.
  std::vector<std::string> nodes;
  /// What most likely mends it, such as "did you mean 'web::port'?".
  std::string fix;
  /// The text of its line, with CheckOptions::source_lines. Empty if the line may hold a secret, or for a fault of the
  /// whole file.
  std::string source_line;
};

struct CheckReport {
  /// By file and line.
  std::vector<Finding> findings;
  /// What could not be judged, and why.
  std::vector<std::string> notes;
  /// False if the rules that need the whole fleet were left out.
  bool is_complete = true;
  std::string root;
  std::vector<std::string> nodes;
  std::size_t files = 0;
  /// Set by apply_baseline: the findings that it took out, and its entries that provably no longer occur.
  std::size_t baselined = 0;
  std::size_t stale_baseline_entries = 0;
  /// How many of `nodes` are stand-ins.
  std::size_t stand_ins = 0;
  /// Whether the check would have made a finding of that rule, absolute file and key, if the fault were still there.
  /// When it is not set, `is_complete` answers.
  std::function<bool(const std::string& rule, const std::string& file, const std::string& key)> has_judged;
};

struct CheckOptions {
  /// Whether the fleet has only some of the site's nodes. The rules that need the whole fleet are then left out.
  bool partial_fleet = false;
  Execution execution;
  /// Sets Finding::source_line, which the text format shows with a mark under the fault.
  bool source_lines = false;
};

/// Applies the rules, with the severities and exceptions in the fleet's settings. A fleet without nodes gets stand-ins.
/// Throws ConfigError if no datadir exists, since such a check could never fail.
CheckReport check(const Fleet& fleet, const CheckOptions& options = {});

/// Records the report's findings as known, and keeps the file's entries that the check could not judge.
/// Throws IoError, or ConfigError if there is a file that is no baseline.
void write_baseline(const CheckReport& report, const std::string& path);

/// Takes the known findings out of the report. A known failure stays in if it has spread to a node that was free of
/// it. Throws ConfigError for a missing, malformed or newer file.
void apply_baseline(CheckReport& report, const std::string& path);

/// `github` is the workflow commands that annotate a pull request, and `gitlab` is a Code Quality report.
enum class CheckFormat { text, json, sarif, github, gitlab };

/// Files under the folder `base` are named relative to it, and others by their absolute paths.
std::string render(const CheckReport& report, CheckFormat format, const std::string& base, const TextStyle& style = {});

}  // namespace hierax
