#include "hierax/limits.h"

#include <algorithm>
#include <array>

#include "support/limit_error.h"
#include "support/text.h"

namespace hierax {
namespace {

// A value's destructor recurses once for each level. It cannot throw when the stack runs low, so depth needs a ceiling.
constexpr std::uint64_t most_nesting = 5000;

struct NamedLimit {
  std::string_view name;
  std::uint64_t Limits::* member;
};

constexpr std::array<NamedLimit, 13> named_limits{{
    {"file_size", &Limits::file_size},
    {"nesting", &Limits::nesting},
    {"yaml_alias_nodes", &Limits::yaml_alias_nodes},
    {"glob_patterns", &Limits::glob_patterns},
    {"hocon_substitution_size", &Limits::hocon_substitution_size},
    {"interpolated_size", &Limits::interpolated_size},
    {"converted_size", &Limits::converted_size},
    {"lookup_chain", &Limits::lookup_chain},
    {"regex_retries", &Limits::regex_retries},
    {"file_values", &Limits::file_values},
    {"file_tokens", &Limits::file_tokens},
    {"yaml_tag_directives", &Limits::yaml_tag_directives},
    {"node_answers_size", &Limits::node_answers_size},
}};

}  // namespace

std::vector<std::string> Limits::names() {
  std::vector<std::string> names;
  names.reserve(named_limits.size());
  for (const NamedLimit& limit : named_limits) names.emplace_back(limit.name);
  return names;
}

void Limits::set(std::string_view name, std::uint64_t bound) {
  if (name == "nesting" && bound > most_nesting) {
    throw ArgumentError(fmt::format("nesting can be at most {}", most_nesting));
  }
  const auto* named = std::ranges::find(named_limits, name, &NamedLimit::name);
  if (named == named_limits.end()) {
    throw ArgumentError(fmt::format("there is no limit '{}'; the limits are {}", name, join(names(), ", ")));
  }
  this->*named->member = bound;
}

LimitError limit_error(std::string_view problem, const Limits& limits, std::uint64_t Limits::* limit,
                       Position position) {
  const auto* named = std::ranges::find(named_limits, limit, &NamedLimit::member);
  return LimitError(fmt::format("{} (limit {}={})", problem, named->name, limits.*limit), std::move(position),
                    {.subject = std::string(named->name)});
}

}  // namespace hierax
