#pragma once

#include <map>
#include <string>
#include <vector>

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

/// For the text or an attribute of XML or HTML. What XML cannot hold is written as `\xNN`.
std::string escape_markup(std::string_view text);

}  // namespace hierax::harness
