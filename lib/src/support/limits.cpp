#include "hierax/limits.h"

#include <algorithm>
#include <array>

#include "support/limit_error.h"
#include "support/text.h"

namespace hierax {
namespace {

// Freeing a value recurses, and cannot stop for a lack of stack as reading one does.
constexpr std::uint64_t most_nesting = 5000;

struct NamedLimit {
  std::string_view name;
  std::uint64_t Limits::* member;
};

constexpr std::array<NamedLimit, 9> named_limits{{
    {"file_size", &Limits::file_size},
    {"nesting", &Limits::nesting},
    {"yaml_alias_nodes", &Limits::yaml_alias_nodes},
    {"glob_patterns", &Limits::glob_patterns},
    {"hocon_substitution_size", &Limits::hocon_substitution_size},
    {"interpolated_size", &Limits::interpolated_size},
    {"converted_size", &Limits::converted_size},
    {"lookup_chain", &Limits::lookup_chain},
    {"regex_retries", &Limits::regex_retries},
}};

}  // namespace

void Limits::set(std::string_view name, std::uint64_t bound) {
  if (name == "nesting" && bound > most_nesting)
    throw ArgumentError(fmt::format("nesting can be at most {}", most_nesting));
  std::vector<std::string> names;
  for (const NamedLimit& limit : named_limits) {
    if (limit.name == name) {
      this->*limit.member = bound;
      return;
    }
    names.emplace_back(limit.name);
  }
  throw ArgumentError(fmt::format("there is no limit '{}'; the limits are {}", name, join(names, ", ")));
}

LimitError limit_error(std::string_view problem, const Limits& limits, std::uint64_t Limits::* limit,
                       Position position) {
  const auto* named = std::ranges::find(named_limits, limit, &NamedLimit::member);
  return LimitError(fmt::format("{} (limit {}={})", problem, named->name, limits.*limit), std::move(position));
}

}  // namespace hierax
