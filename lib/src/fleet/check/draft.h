// A finding as a rule makes it, before the settings and the site's secrets have had their say.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "hierax/fleet_check.h"

namespace hierax::fleet::lint {

/// The members that Finding has too mean the same here.
struct Draft {
  std::string_view rule;
  Position position;
  std::string key;
  std::string subject;
  std::string message;
  std::string fix;
  /// Lower for what the rule suspects but cannot prove.
  Severity at_most = Severity::error;
  /// Whether the subject, message or fix may hold text of the value. All three are withheld if the value is secret.
  bool quotes_value = false;
  /// Indexes into Inventory::nodes.
  std::vector<std::size_t> nodes;
};

using Drafts = std::vector<Draft>;

/// Joins the drafts that several nodes make of one fault.
class DraftSet {
 public:
  /// Drafts must come in the order of their nodes.
  void add(Draft draft);
  const auto& by_identity() const { return drafts_; }
  /// By position.
  Drafts take();

 private:
  std::map<std::tuple<Position, std::string_view, std::string, std::string>, Draft> drafts_;
};

inline Position position_in(const std::string& path, const Value& value) {
  return {path, value.line(), value.column()};
}

/// "data/common.yaml:3", for a message that points at a second place.
std::string place_name(const Fleet& fleet, const Position& position);

std::string did_you_mean(std::string_view name);

}  // namespace hierax::fleet::lint
