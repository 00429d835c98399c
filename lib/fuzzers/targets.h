#pragma once

#include <array>
#include <stdexcept>
#include <string>
#include <string_view>

#include "hierax/limits.h"
#include "hierax/warning.h"  // g++ reports a shadowed `byte_order_mark` if value/text.h comes first

namespace hierax::fuzzers {

// Each target takes any bytes. It catches the errors that its parser documents, so any exception is a finding.
void fuzz_glob(std::string_view input);
void fuzz_hcl(std::string_view input);
void fuzz_hocon(std::string_view input);
void fuzz_interpolation(std::string_view input);
void fuzz_json(std::string_view input);
void fuzz_manifest(std::string_view input);
void fuzz_regex(std::string_view input);
void fuzz_type(std::string_view input);
void fuzz_yaml(std::string_view input);

struct Target {
  std::string_view name;  ///< also that of its folder under corpus/
  void (*run)(std::string_view input);
};

inline constexpr auto targets = std::to_array<Target>({{"glob", fuzz_glob},
                                                       {"hcl", fuzz_hcl},
                                                       {"hocon", fuzz_hocon},
                                                       {"interpolation", fuzz_interpolation},
                                                       {"json", fuzz_json},
                                                       {"manifest", fuzz_manifest},
                                                       {"regex", fuzz_regex},
                                                       {"type", fuzz_type},
                                                       {"yaml", fuzz_yaml}});

/// Low enough for a short input to reach each limit, and for no input to take long.
inline constexpr Limits tight_limits{.nesting = 30,
                                     .yaml_alias_nodes = 1000,
                                     .glob_patterns = 100,
                                     .hocon_substitution_size = 10'000,
                                     .interpolated_size = 10'000,
                                     .converted_size = 1000,
                                     .lookup_chain = 8,
                                     .regex_retries = 10'000};

inline void require(bool holds, std::string_view property) {
  if (!holds) throw std::logic_error("this does not hold: " + std::string(property));
}

}  // namespace hierax::fuzzers
