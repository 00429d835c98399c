#include "deviations/registry.h"

#include <algorithm>
#include <array>

#include "scenario/document.h"
#include "support/os/file.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

const std::vector<std::string>& status_names() {
  static const std::vector<std::string> names{"kept", "narrowed", "platform", "closed"};
  return names;
}

constexpr std::string_view page_introduction = R"(# Deviations from Puppet

<!-- Made from deviations.yaml by `hierax-conform deviations --write-docs`. Edit that file instead. -->

hierax gives the answers of Puppet 8.10.0, except as listed here. Every entry has checks: queries in `scenarios/` that
name its slug. A check of a difference pins Puppet's answer and ours, and fails if either changes or if they come to
agree. `hierax-conform deviations` runs them all.
)";

constexpr std::array<std::string_view, 4> section_headings{
    "Kept\n\nhierax differs on purpose.",
    "Narrowed\n\nhierax agrees with Puppet except for the part named.",
    "Platform\n\nhierax equals Debian 13's Puppet, which the goldens come from. Some other installs of Puppet differ.",
    "Closed\n\nPlaces where a re-implementation of Hiera easily goes wrong. hierax agrees with Puppet.",
};

Deviation read_deviation(const Document& entry) {
  entry.allow_only({"slug", "status", "puppet", "hierax", "reason", "workaround", "oracles"});
  const auto text = [&](std::string_view field) { return std::string(trim(entry.at(field).text())); };
  return {.slug = text("slug"),
          .status = static_cast<Deviation::Status>(entry.at("status").choice(status_names())),
          .puppet = text("puppet"),
          .hierax = text("hierax"),
          .reason = text("reason"),
          .workaround = entry.find("workaround") != nullptr ? text("workaround") : "",
          .oracles = entry.find("oracles") != nullptr ? entry.at("oracles").texts() : std::vector<std::string>(),
          .position = entry.position()};
}

}  // namespace

const std::string& to_string(Deviation::Status status) {
  return status_names()[static_cast<std::size_t>(status)];
}

std::vector<Deviation> read_deviations(const std::string& path) {
  if (!os::stamp_of(path).exists()) return {};
  const Document document = Document::read_versioned(os::read_file(path), path, {"format", "deviations"});
  std::vector<Deviation> deviations;
  for (const Document& entry : document.at("deviations").items()) {
    Deviation deviation = read_deviation(entry);
    if (std::ranges::count(deviations, deviation.slug, &Deviation::slug) != 0) {
      entry.fail(fmt::format("'{}' is listed twice", deviation.slug));
    }
    deviations.push_back(std::move(deviation));
  }
  return deviations;
}

std::string deviations_page(const std::vector<Deviation>& deviations) {
  std::string page(page_introduction);
  for (std::size_t status = 0; status < section_headings.size(); ++status) {
    std::string section;
    for (const Deviation& deviation : deviations) {
      if (deviation.status != static_cast<Deviation::Status>(status)) continue;
      section += fmt::format("\n### {}\n\n- **Puppet:** {}\n- **hierax:** {}\n- **Why:** {}\n", deviation.slug,
                             deviation.puppet, deviation.hierax, deviation.reason);
      if (deviation.workaround.empty()) continue;
      section += fmt::format("- **For Puppet's behaviour:** {}\n", deviation.workaround);
    }
    if (!section.empty()) page += fmt::format("\n## {}\n{}", section_headings[status], section);
  }
  return page;
}

}  // namespace hierax::harness
