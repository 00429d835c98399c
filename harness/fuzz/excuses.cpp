#include "fuzz/excuses.h"

#include <algorithm>
#include <array>

#include "golden/json.h"
#include "value/text.h"

namespace hierax::harness {
namespace {

bool mentions(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

bool only_yaml_text_differs(const Disagreement& seen) {
  return seen.question.render_format() == "yaml" && seen.puppet.value && seen.ours.value &&
         to_json(*seen.puppet.value) == to_json(*seen.ours.value);
}

bool yaml_shows_sensitive(const Disagreement& seen) {
  return only_yaml_text_differs(seen) && mentions(*seen.puppet.output, "PSensitiveType::Sensitive");
}

struct Excuse {
  std::string_view slug;
  bool (*applies)(const Disagreement&);
};

constexpr std::array excuses{
    Excuse{"render-yaml-sensitive-redacted", yaml_shows_sensitive},
};

}  // namespace

std::optional<std::string> excuse_for(const Disagreement& disagreement) {
  if (disagreement.ours.outcome > Outcome::error) return std::nullopt;
  for (const Excuse& excuse : excuses) {
    if (excuse.applies(disagreement)) return std::string(excuse.slug);
  }
  return std::nullopt;
}

std::vector<std::string> excusing_slugs() {
  std::vector<std::string> slugs;
  for (const Excuse& excuse : excuses) slugs.emplace_back(excuse.slug);
  return slugs;
}

}  // namespace hierax::harness
