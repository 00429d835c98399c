#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hierax/fleet.h"

namespace hierax {

struct Rule {
  std::string_view name;
  Severity default_severity;
  std::string_view summary;
  std::string_view remedy;
};

std::span<const Rule> check_rules();

/// One fault, with all the nodes that it touches. It holds no secret.
struct Finding {
  std::string rule;
  Severity severity = Severity::error;
  /// The path is absolute, and the line is at least 1.
  Position position;
  /// The top-level key, or the variable of an `undefined-path-variable`. Empty for a fault of the whole file.
  std::string key;
  /// Tells findings of one rule, file and key apart, and stays the same when lines move.
  std::string subject;
  std::string message;
  /// Empty for a fault that does not depend on nodes.
  std::vector<std::string> nodes;
};

struct CheckReport {
  /// By file and line.
  std::vector<Finding> findings;
  /// What could not be judged, and why.
  std::vector<std::string> notes;
  /// False if the rules that speak of all nodes were left out.
  bool is_complete = true;
  std::string root;
  std::vector<std::string> nodes;
  std::size_t files = 0;
  /// Set by apply_baseline: the findings that it took out, and, if the report is complete, its entries that matched
  /// none.
  std::size_t baselined = 0;
  std::size_t stale_baseline_entries = 0;
};

struct CheckOptions {
  /// Whether the fleet has only some of the site's nodes. The rules that speak of all nodes are then left out.
  bool partial_fleet = false;
  Execution execution;
};

/// Applies the rules, with the severities and exceptions in the fleet's settings. Throws ConfigError if no datadir
/// exists, since such a check could never fail.
CheckReport check(const Fleet& fleet, const CheckOptions& options = {});

/// Records the report's findings as known. Throws IoError.
void write_baseline(const CheckReport& report, const std::string& path);

/// Takes the known findings out of the report. A known lookup error stays in if it has spread to a node that was
/// free of it. Throws ConfigError for a missing, malformed or newer file.
void apply_baseline(CheckReport& report, const std::string& path);

enum class CheckFormat { text, json, sarif };

/// Files under the folder `base` are named relative to it, and others by their absolute paths.
std::string render(const CheckReport& report, CheckFormat format, const std::string& base);

}  // namespace hierax
