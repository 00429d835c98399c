// Finds the known name that a misspelt one stands for.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace hierax::fleet::lint {

/// Each name is indexed under itself and under each way of dropping one letter, so a question takes the same time
/// however many names there are. Letter case, and "-" against "_", do not count as differences.
class Speller {
 public:
  Speller() = default;
  explicit Speller(const auto& names) {
    for (const auto& name : names) add(name);
  }

  void add(std::string_view name);
  /// Another name that is one or two slips away. That is close enough for a hint.
  std::optional<std::string> nearest(std::string_view written) const;
  /// Another name that is so close that `written` is hardly a name of its own. That is close enough for a finding.
  std::optional<std::string> slip_for(std::string_view written) const;

 private:
  std::vector<std::string> names_;
  /// Indexes into `names_`, by the hash of a variant.
  std::unordered_multimap<std::size_t, std::size_t> by_variant_;
};

}  // namespace hierax::fleet::lint
