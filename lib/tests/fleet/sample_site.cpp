#include "tests/fleet/sample_site.h"

#include "support/file_system/file_system.h"
#include "support/paths.h"
#include "support/text.h"

namespace hierax::test {

SampleSite::SampleSite(const Files& files)
    : Tree({{"hiera.yaml", R"(version: 5
hierarchy:
  - {name: node, path: "nodes/%{trusted.certname}.yaml"}
  - {name: role, path: "roles/%{facts.role}.yaml"}
  - {name: common, path: common.yaml}
)"},
            {"nodes/db1.yaml", "role: db\n"},
            {"nodes/web1.yaml", "role: web\n"},
            {"nodes/web2.json", R"({"role": "web"})"}}) {
  for (const auto& [name, bytes] : files) write(name, bytes);
}

FleetOptions SampleSite::options() const {
  const std::string settings = path(FleetSettings::file_name);
  return {.root = root(),
          .nodes = list_nodes(path("nodes")),
          .settings = disk_files()->exists(settings) ? FleetSettings::load(settings) : FleetSettings()};
}

std::string SampleSite::dumped(const DumpOptions& dump_options) const {
  std::string text;
  dump(fleet(), dump_options, [&](std::string_view part) { text += part; });
  return text;
}

std::vector<std::string> SampleSite::findings() const {
  return in_brief(check(fleet()));
}

std::vector<std::string> in_brief(const CheckReport& report) {
  std::vector<std::string> lines;
  lines.reserve(report.findings.size());
  for (const Finding& finding : report.findings) {
    lines.push_back(fmt::format("{} {}:{}{}{}", finding.rule, relative_name(report.root, finding.position.path),
                                finding.position.line, finding.key.empty() ? "" : " ", finding.key));
  }
  return lines;
}

std::string diff_text(const Files& before, const Files& after, const DiffOptions& options) {
  const SampleSite old_site(before);
  const SampleSite new_site(after);
  return render(diff(old_site.fleet(), new_site.fleet(), options), DiffFormat::text);
}

}  // namespace hierax::test
