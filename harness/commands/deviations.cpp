#include <algorithm>

#include "cli/common/program.h"
#include "commands/commands.h"
#include "golden/json.h"
#include "replay/replay.h"
#include "report/reports.h"
#include "support/os/file.h"
#include "support/os/platform.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

std::string result_text(const AuditRow& row) {
  if (!row.problem.empty()) return "FAILED: " + row.problem;
  return row.not_judged == 0 ? "ok" : fmt::format("NOT JUDGED: {}", count_of(row.not_judged, "check"));
}

std::string audit_text(const std::vector<AuditRow>& rows) {
  std::size_t width = 0;
  for (const AuditRow& row : rows) width = std::max(width, row.slug.size());
  std::string text = fmt::format("{:<{}}  STATUS    DIFFER  AGREE  RESULT\n", "SLUG", width);
  for (const AuditRow& row : rows) {
    text += fmt::format("{:<{}}  {:<9} {:<7} {:<6} {}\n", one_line(row.slug), width, row.status, row.differing,
                        row.agreeing, result_text(row));
  }
  return text;
}

Array audit_json(const std::vector<AuditRow>& rows) {
  Array json;
  for (const AuditRow& row : rows) {
    json.emplace_back(Hash{{"slug", row.slug},
                           {"status", row.status},
                           {"differing", row.differing},
                           {"agreeing", row.agreeing},
                           {"failing", row.failing},
                           {"not_judged", row.not_judged},
                           {"problem", row.problem.empty() ? Value() : Value(row.problem)}});
  }
  return json;
}

// A suite without a docs folder, such as an installed one, has no page to keep true.
bool page_is_current(const Suite& suite, const std::string& path, const std::string& page) {
  if (!os::stamp_of(path).exists()) {
    return !os::stamp_of(suite.path("docs")).exists() || !os::stamp_of(suite.path("deviations.yaml")).exists();
  }
  return replace_all(replace_all(os::read_file(path), byte_order_mark, ""), "\r\n", "\n") == page;
}

}  // namespace

int run_deviations(const cli::Arguments& arguments) {
  cli::CommandLine command_line("hierax-conform deviations [options]",
                                "Runs the checks of each entry in deviations.yaml, and compares docs/deviations.md\n"
                                "with the page that the file gives.");
  SuiteFlags flags;
  bool write_docs = false;
  flags.add_to(command_line);
  command_line.flag("write-docs", "Write docs/deviations.md first", write_docs);
  if (!command_line.parse(arguments).empty()) throw ArgumentError("'deviations' takes no operands");

  const Suite suite = write_docs ? flags.suite() : flags.suite_or_installed();
  if (!suite.has_scenarios()) throw IoError("there are no scenarios here; name a suite with --suite", {suite.folder()});
  const std::vector<Deviation> deviations = read_deviations(suite.path("deviations.yaml"));
  const std::string page_path = suite.path("docs/deviations.md");
  const std::string page = deviations_page(deviations);
  if (write_docs) os::write_file_atomically(page_path, page);
  const bool page_current = page_is_current(suite, page_path, page);

  std::vector<Result> results;
  std::vector<std::string> oracles = suite.other_oracles();
  oracles.emplace(oracles.begin(), reference_oracle);
  for (const std::string& oracle : oracles) {
    ReplayOptions options{.conform_program = os::own_program(), .only_deviations = true, .jobs = flags.jobs};
    prepare_replay(suite.for_oracle(oracle), deviations, options);
    std::ranges::move(replay(suite.for_oracle(oracle), Selection(), options), std::back_inserter(results));
  }
  const std::vector<AuditRow> rows = audit_deviations(deviations, results);
  const auto failed = std::ranges::count_if(rows, [](const AuditRow& row) { return !row.problem.empty(); });

  if (flags.wants_json()) {
    cli::print(
        to_indented_json(Hash{{"format", 1}, {"page_current", page_current}, {"deviations", audit_json(rows)}}, 2) +
        '\n');
  } else {
    for (const Result& result : results) {
      if (fails(result.verdict)) cli::print(printable(failure_text(result)) + '\n');
    }
    cli::print(audit_text(rows));
    if (!page_current) {
      cli::print(fmt::format("FAILED: {} is out of date; run 'hierax-conform deviations --write-docs'\n", page_path));
    }
    const auto unproven = std::ranges::count_if(rows, [](const AuditRow& row) { return row.not_judged != 0; });
    cli::print(fmt::format("{} deviations, {} failed{}\n", rows.size(), failed,
                           unproven != 0 ? fmt::format(", {} not judged", unproven) : ""));
  }
  return failed == 0 && page_current ? cli::exit_success : cli::exit_negative;
}

}  // namespace hierax::harness
