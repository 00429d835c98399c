#include "inputs/refusals.h"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "support/text.h"

namespace hierax {

std::string_view to_string(Refusal::Rule rule) {
  using enum Refusal::Rule;
  switch (rule) {
    case syntax: return "syntax";
    case unsupported: return "unsupported";
    case declaration: return "declaration";
    case duplicate_name: return "duplicate-name";
    case unknown_reference: return "unknown-reference";
    case cycle: return "cycle";
    case whole_module: return "whole-module";
    case missing_input: return "missing-input";
    case unknown_input: return "unknown-input";
    case wrong_type: return "wrong-type";
    case bad_number: return "bad-number";
    case null_value: return "null-value";
    case forged_handle: return "forged-handle";
    case duplicate_key: return "duplicate-key";
    case non_string_key: return "non-string-key";
    case custom_tag: return "custom-tag";
    case document_count: return "document-count";
    case irregular_file: return "irregular-file";
    case limit: return "limit";
    case failed_lookup: break;
  }
  return "failed-lookup";
}

std::string Refusal::to_string() const {
  return fmt::format("{}: {} [{}]", position.to_string(), message, hierax::to_string(rule));
}

namespace inputs {
namespace {

constexpr std::size_t longest_shown_name = 80;

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t column = 1; column < row.size(); ++column) {
      const std::size_t replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
      diagonal = row[column];
      row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

void Refusals::add(Rule rule, Position position, std::string message) {
  if (kept_.size() == most_kept) {
    ++dropped_;
    return;
  }
  position.line = std::max(position.line, 1);
  kept_.push_back({rule, std::move(position), std::move(message)});
}

void Refusals::add(const std::string& path, const Refused& refused) {
  add(refused.rule, {path, refused.line, refused.column}, refused.message);
}

void Refusals::add_all(const std::vector<Refusal>& refusals) {
  for (const Refusal& refusal : refusals) add(refusal.rule, refusal.position, refusal.message);
}

std::vector<Refusal> Refusals::sorted() const {
  std::vector<Refusal> refusals = kept_;
  std::ranges::sort(refusals, {}, [](const Refusal& one) { return std::tie(one.position, one.message, one.rule); });
  refusals.erase(std::unique(refusals.begin(), refusals.end()), refusals.end());
  if (dropped_ > 0) {
    refusals.push_back({Rule::limit, kept_.back().position, fmt::format("there are more than {} refusals", most_kept)});
  }
  return refusals;
}

std::string quote(std::string_view name) {
  if (name.size() <= longest_shown_name) return fmt::format("'{}'", name);
  std::size_t end = longest_shown_name;
  while (end > 0 && (static_cast<unsigned char>(name[end]) & 0xC0U) == 0x80U) --end;
  return fmt::format("'{}...'", name.substr(0, end));
}

std::string suggestion(std::string_view name, const std::vector<std::string>& candidates) {
  constexpr std::size_t most_candidates = 1000;
  if (name.size() > longest_shown_name || candidates.size() > most_candidates) return "";
  const std::string* nearest = nullptr;
  std::size_t bound = name.size() < 4 ? 2 : 3;
  for (const std::string& candidate : candidates) {
    if (candidate.size() >= name.size() + bound) continue;
    const std::size_t distance = edit_distance(name, candidate);
    if (distance < std::min(bound, name.size())) {
      nearest = &candidate;
      bound = distance;
    }
  }
  return nearest != nullptr ? fmt::format("; did you mean {}?", quote(*nearest)) : "";
}

}  // namespace inputs
}  // namespace hierax
