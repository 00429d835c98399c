// The results of a replay as text, JSON, JUnit XML and HTML.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "cli/common/command_line.h"
#include "deviations/audit.h"
#include "replay/result.h"

namespace hierax::harness {

/// One replay, to be written in any of the forms below.
struct Report {
  std::vector<Result> results;
  /// Who was judged: "hierax", or a subject's command.
  std::string subject;
  /// The version of Puppet that the goldens came from. Empty if unknown.
  std::string puppet_version;
  std::vector<Deviation> deviations;
  /// The part of the queries that the run replayed.
  cli::Shard shard;

  std::map<std::string, Tally> areas() const;
};

/// One failure: its place, both answers and the command that reproduces it.
std::string failure_text(const Result& result);

/// Each failure, and last the line "N passed, N failed".
std::string text_report(const Report& report);
std::string json_report(const Report& report);
std::string junit_report(const Report& report);
/// One page that loads nothing and runs no script.
std::string html_report(const Report& report);

/// One report from the files that json_report wrote for each shard of a run. A shard that is missing is a failing
/// result. Throws ConfigError for a file that is no report, belongs to another run or repeats a shard.
Report merge_json_reports(const std::vector<std::string>& paths);

/// For the text or an attribute of XML or HTML. What XML cannot hold is written as `\xNN`.
std::string escape_markup(std::string_view text);

}  // namespace hierax::harness
