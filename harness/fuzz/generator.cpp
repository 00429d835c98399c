#include "fuzz/generator.h"

#include "support/text.h"

namespace hierax::harness {
namespace {

constexpr std::string_view theme_prefix = "theme.";

}  // namespace

std::vector<std::string> theme_names() {
  std::vector<std::string> names;
  for (const std::string& rule : case_grammar().rule_names()) {
    if (rule.starts_with(theme_prefix)) names.push_back(rule.substr(theme_prefix.size()));
  }
  std::erase(names, compile_theme);
  return names;
}

GeneratedCase generate_case(std::uint64_t seed, std::uint64_t index, const std::vector<std::string>& themes) {
  const std::string& theme = themes[index % themes.size()];
  Random random(seed, index);
  auto [script, uses] = case_grammar().expand(fmt::format("‹{}{}›", theme_prefix, theme), random);
  std::erase_if(uses, [](const auto& use) { return use.first.find('/') == std::string::npos; });
  return {theme, FuzzCase::from_script(script), std::move(uses)};
}

}  // namespace hierax::harness
