#include "report/record_report.h"

#include <algorithm>
#include <array>
#include <span>

#include "cli/common/program.h"
#include "golden/json.h"
#include "report/difference.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

constexpr std::array<std::string_view, 10> notice_names{"added",   "changed",  "differs",      "refreshed",  "renamed",
                                                        "removed", "accepted", "unclassified", "unexpected", "failed"};

std::string_view notice_name(Notice::Kind kind) {
  return notice_names.at(static_cast<std::size_t>(kind));
}

std::size_t count_notices(const RecordSummary& summary, Notice::Kind kind) {
  return static_cast<std::size_t>(std::ranges::count(summary.notices, kind, &Notice::kind));
}

std::string shortened_answer(const Answer& answer) {
  std::size_t width = 160;
  std::string text = one_line(describe(answer));
  if (text.size() <= width) return text;
  while ((static_cast<unsigned char>(text[width]) & 0xC0U) == 0x80U) --width;  // not inside a character
  return text.substr(0, width) + "...";
}

std::string notice_text(const Notice& notice, bool checking) {
  const std::string id = one_line(notice.id());
  const std::string place = one_line(notice.position.to_string());
  const std::string detail = one_line(notice.detail);
  const std::string answer = notice.after ? indented_description(*notice.after, "    ") : "";
  switch (notice.kind) {
    case Notice::Kind::added:
      return fmt::format("{} {}: {}\n", checking ? "missing" : "added", id,
                         notice.after ? shortened_answer(*notice.after) : place);
    case Notice::Kind::changed:
    case Notice::Kind::differs:
      return fmt::format("{} {} ({})\n{}", notice_name(notice.kind), id, place,
                         notice.after ? difference_text(*notice.before, *notice.after, "  ") : "  " + detail + '\n');
    case Notice::Kind::refreshed: return checking ? fmt::format("stale {} ({}): {}\n", id, place, detail) : "";
    case Notice::Kind::renamed: return fmt::format("renamed {}, which {}\n", id, detail);
    case Notice::Kind::removed: return fmt::format("{} {}\n", checking ? "orphan" : "removed", id);
    case Notice::Kind::accepted: return fmt::format("accepted {}, which {}\n", id, detail);
    case Notice::Kind::unclassified: return fmt::format("{}: {} {}: {}\n", place, id, detail, answer);
    case Notice::Kind::unexpected:
      return fmt::format("{}: {} {}{}{}\n", place, id, detail, notice.after ? ", but Puppet says " : "", answer);
    default: return fmt::format("{}: {} was not recorded: {}{}\n", place, id, detail, answer);
  }
}

// The notices of one kind about one key, each for another node.
std::string key_text(std::span<const Notice> notices) {
  const Notice& first = notices.front();
  const std::string heading =
      fmt::format("{} {} for {} ({}, {}){}", notice_name(first.kind), *first.key, count_of(notices.size(), "node"),
                  first.query, first.position.to_string(), first.detail.empty() ? "" : ": it " + first.detail);
  std::vector<std::pair<std::string, std::vector<std::string>>> variants;
  for (const Notice& notice : notices) {
    const std::string text = notice.before ? difference_text(*notice.before, *notice.after, "    ")
                                           : fmt::format("    {}\n", indented_description(*notice.after, "    "));
    auto variant = std::ranges::find(variants, text, &decltype(variants)::value_type::first);
    if (variant == variants.end()) variant = variants.insert(variant, {text, {}});
    variant->second.push_back(notice.node);
  }
  constexpr std::size_t variants_shown = 10;
  std::string text = one_line(heading) + '\n';
  for (const auto& [difference, nodes] : std::span(variants).first(std::min(variants.size(), variants_shown))) {
    text += fmt::format("  for {}:\n{}", one_line(some_of(nodes)), difference);
  }
  if (variants.size() > variants_shown) {
    text +=
        fmt::format("  and {}; --format json has all\n", count_of(variants.size() - variants_shown, "other answer"));
  }
  return text;
}

std::string counts_text(const RecordSummary& summary, bool checking) {
  std::vector<std::string> counts;
  for (std::size_t kind = 0; kind < notice_names.size(); ++kind) {
    const std::size_t count = count_notices(summary, static_cast<Notice::Kind>(kind));
    if (count != 0) counts.push_back(fmt::format("{} {}", count, notice_names.at(kind)));
  }
  if (summary.as_reference != 0) counts.push_back(fmt::format("{} as the reference", summary.as_reference));
  return fmt::format("{} {} of {} queries: {}{}\n", checking ? "Checked" : "Asked", summary.asked, summary.selected,
                     counts.empty() ? "no change" : join(counts, ", "),
                     checking && !counts.empty() ? "; nothing was written" : "");
}

}  // namespace

std::string record_text(const RecordSummary& summary, bool checking) {
  std::string news;
  std::string problems;
  for (auto first = summary.notices.begin(); first != summary.notices.end();) {
    const auto is_another = [&](const Notice& notice) {
      return std::tie(notice.kind, notice.query, notice.key) != std::tie(first->kind, first->query, first->key) ||
             notice.node.empty();
    };
    const auto last = first->node.empty() ? first + 1 : std::find_if(first, summary.notices.end(), is_another);
    (first->kind >= Notice::Kind::unclassified ? problems : news) +=
        first->node.empty() ? notice_text(*first, checking) : key_text({first, last});
    first = last;
  }
  if (summary.incomparable_secrets != 0) {
    news += fmt::format("{} may have changed: the digests have another key than before.\n",
                        count_of(summary.incomparable_secrets, "secret"));
  }
  const auto can_accept = [](const Notice& notice) { return notice.kind == Notice::Kind::unexpected && notice.after; };
  if (std::ranges::any_of(summary.notices, can_accept)) {
    problems += "If Puppet's outcomes are what you meant, --accept writes them into the scenarios.\n";
  }
  return printable(news + problems + counts_text(summary, checking));
}

std::string record_json(const RecordSummary& summary) {
  Array notices;
  for (const Notice& notice : summary.notices) {
    Hash fields{{"kind", notice_name(notice.kind)},
                {"id", notice.id()},
                {"file", notice.position.path},
                {"line", notice.position.line}};
    if (!notice.node.empty()) fields.set("node", notice.node);
    if (notice.key) fields.set("key", *notice.key);
    if (notice.before) fields.set("before", answer_to_json(*notice.before));
    if (notice.after) fields.set("after", answer_to_json(*notice.after));
    if (!notice.detail.empty()) fields.set("detail", notice.detail);
    notices.emplace_back(std::move(fields));
  }
  const Hash json{
      {"format", 1}, {"selected", summary.selected}, {"asked", summary.asked}, {"notices", std::move(notices)}};
  return to_indented_json(json, 2) + '\n';
}

int record_status(const RecordSummary& summary, bool checking) {
  if (count_notices(summary, Notice::Kind::failed) != 0) return cli::exit_error;
  const bool drifted = checking && summary.notices.size() != count_notices(summary, Notice::Kind::unclassified);
  const bool failed = drifted || !summary.unmatched.empty() || count_notices(summary, Notice::Kind::unexpected) != 0;
  return failed ? cli::exit_negative : cli::exit_success;
}

}  // namespace hierax::harness
