#include <algorithm>
#include <array>

#include "cli/common/program.h"
#include "commands/commands.h"
#include "golden/json.h"
#include "oracle/recorder.h"
#include "report/difference.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

constexpr std::array<std::string_view, 6> notice_names{"added",   "changed",    "refreshed",
                                                       "removed", "unexpected", "failed"};

std::string_view name_of(Notice::Kind kind) {
  return notice_names[static_cast<std::size_t>(kind)];
}

std::size_t count_of(const RecordSummary& summary, Notice::Kind kind) {
  return static_cast<std::size_t>(std::ranges::count(summary.notices, kind, &Notice::kind));
}

std::string notice_text(const Notice& notice, bool checking) {
  const std::string id = cli::one_line(notice.id);
  const std::string place = cli::one_line(notice.position.to_string());
  switch (notice.kind) {
    case Notice::Kind::added: {
      constexpr std::size_t width = 160;
      const std::string answer = cli::one_line(describe(*notice.after));
      return fmt::format("{}{}: {}{}", checking ? "missing " : "added ", id, answer.substr(0, width),
                         answer.size() > width ? "...\n" : "\n");
    }
    case Notice::Kind::changed:
      return fmt::format("changed {} ({})\n{}", id, place, difference_text(*notice.before, *notice.after, "  "));
    case Notice::Kind::refreshed: return checking ? fmt::format("stale {} ({})\n", id, place) : "";
    case Notice::Kind::removed: return fmt::format("{}{}\n", checking ? "orphan " : "removed ", id);
    case Notice::Kind::unexpected:
      return fmt::format("{}: {} has 'expect: {}', but Puppet says {}\n", place, id, to_string(notice.expected),
                         indented_description(*notice.after, "    "));
    default:
      return fmt::format("{}: {} was not recorded: {}\n", place, id, indented_description(*notice.after, "    "));
  }
}

std::string summary_text(const RecordSummary& summary, bool checking) {
  std::string text;
  // What needs mending comes last, where it is seen.
  for (const bool is_problem : {false, true}) {
    for (const Notice& notice : summary.notices) {
      if ((notice.kind >= Notice::Kind::unexpected) == is_problem) text += notice_text(notice, checking);
    }
  }
  text += fmt::format("{}{} of {} queries", checking ? "Checked " : "Asked ", summary.asked, summary.selected);
  std::vector<std::string> counts;
  for (std::size_t kind = 0; kind < notice_names.size(); ++kind) {
    const std::size_t count = count_of(summary, static_cast<Notice::Kind>(kind));
    if (count != 0) counts.push_back(fmt::format("{} {}", count, notice_names[kind]));
  }
  return fmt::format("{}: {}{}", text, counts.empty() ? "no change" : join(counts, ", "),
                     checking && !counts.empty() ? "; nothing was written\n" : "\n");
}

Hash summary_json(const RecordSummary& summary) {
  Array notices;
  for (const Notice& notice : summary.notices) {
    Hash fields{{"kind", name_of(notice.kind)},
                {"id", notice.id},
                {"file", notice.position.path},
                {"line", notice.position.line}};
    if (notice.before) fields.set("before", answer_to_json(*notice.before));
    if (notice.after) fields.set("after", answer_to_json(*notice.after));
    notices.emplace_back(std::move(fields));
  }
  return {{"format", 1}, {"selected", summary.selected}, {"asked", summary.asked}, {"notices", std::move(notices)}};
}

}  // namespace

int run_record(const cli::Arguments& arguments) {
  cli::CommandLine command_line("hierax-conform record [options] [NAME...]",
                                "Asks Puppet the queries that are new or changed, and writes their goldens.\n"
                                "A NAME is AREA, AREA/SCENARIO or AREA/SCENARIO:QUERY.");
  SuiteFlags flags;
  RecordOptions options{.on_progress = progress_meter("Asking Puppet")};
  flags.add_to(command_line);
  command_line.flag("check", "Ask every query, write nothing, and exit 1 if a golden would change", options.check);
  command_line.flag("all", "Ask every query, even those that are recorded", options.all);
  command_line.flag("cold", "Run one plain 'puppet lookup' for each query", options.oracle.cold);
  command_line.option("sample", "N", "Ask only N of the queries",
                      [&](const std::string& text) { options.sample = cli::parse_count(text, "--sample"); });
  command_line.option("seed", "N", "Chooses the sample (default: 1)", options.seed);
  command_line.option("puppet", "COMMAND", "Use this Puppet instead of the installed oracle", options.oracle.command);
  command_line.flag("new-oracle", "Record the whole suite again, with a Puppet of another version", options.new_oracle);
  add_timeout(command_line, options.oracle.timeout);
  const cli::Arguments names = command_line.parse(arguments);
  options.jobs = flags.jobs;
  if (options.sample == 0U) throw ArgumentError("--sample must be at least 1");
  if (options.new_oracle && !options.check && (!names.empty() || options.sample)) {
    throw ArgumentError("--new-oracle records the whole suite, so it takes no NAME or --sample");
  }

  const RecordSummary summary = record(flags.suite(), Selection(names), options);
  cli::print(flags.wants_json() ? to_indented_json(summary_json(summary), 2) + '\n'
                                : summary_text(summary, options.check));
  for (const std::string& name : summary.unmatched) {
    cli::print_diagnostic(name.empty() ? "There are no scenarios; start with 'hierax-conform new AREA/NAME'.\n"
                                       : fmt::format("No query matches '{}'.\n", cli::one_line(name)));
  }
  if (count_of(summary, Notice::Kind::failed) != 0) return cli::exit_error;
  const bool drifted = options.check && !summary.notices.empty();
  const bool failed = drifted || !summary.unmatched.empty() || count_of(summary, Notice::Kind::unexpected) != 0;
  return failed ? cli::exit_negative : cli::exit_success;
}

}  // namespace hierax::harness
