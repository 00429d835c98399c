#include <algorithm>
#include <functional>

#include "rich/semver.h"
#include "rich/support.h"

namespace hierax::types {
namespace {

using Bound = VersionSpan::Bound;

[[noreturn]] void fail_as_range() {
  fail("the string is not a range of semantic versions");
}

Bound start_of(const VersionSpan& span) {
  return span.lower.value_or(Bound{Version::lowest()});
}

Bound end_of(const VersionSpan& span) {
  return span.upper.value_or(Bound{Version::highest()});
}

VersionSpan only(const Version& version) {
  return {Bound{version, false, true}, Bound{version, false, true}, true};
}

VersionSpan no_versions() {
  return {.upper = Bound{Version::lowest(), true}};
}

bool lies_in(const Version& version, const VersionSpan& span) {
  const Bound first = start_of(span);
  const Bound last = end_of(span);
  if ((first.exact && version != first.version) || (last.exact && version != last.version)) return false;
  return (first.excluded ? version > first.version : version >= first.version) &&
         (last.excluded ? version < last.version : version <= last.version);
}

// A pre-release is in a range only if a bound is a pre-release of the same version.
bool admits_prerelease(const VersionSpan& span, const Version& version) {
  const auto is_sibling = [&](const std::optional<Bound>& bound) {
    return bound && !bound->version.is_stable() && bound->version.numbers == version.numbers;
  };
  return (!span.lower && !span.upper) || is_sibling(span.lower) || is_sibling(span.upper);
}

bool starts_after(const VersionSpan& left, const VersionSpan& right) {
  const auto by_version = start_of(left).version <=> start_of(right).version;
  return std::is_eq(by_version) ? start_of(left).excluded : std::is_gt(by_version);
}

bool ends_before(const VersionSpan& left, const VersionSpan& right) {
  const auto by_version = end_of(left).version <=> end_of(right).version;
  return std::is_eq(by_version) ? end_of(left).excluded : std::is_lt(by_version);
}

std::optional<VersionSpan> intersection(const VersionSpan& left, const VersionSpan& right) {
  if (!left.lower && !left.upper) return right;
  for (const auto& [start, end] :
       {std::pair(start_of(left), end_of(right)), std::pair(start_of(right), end_of(left))}) {
    if (start.version < end.version) continue;
    if (start.version > end.version || start.excluded || end.excluded) return std::nullopt;
    return only(start.version);
  }
  const VersionSpan& later = starts_after(left, right) ? left : right;
  const VersionSpan& earlier = ends_before(left, right) ? left : right;
  if (end_of(earlier) == Bound{Version::highest()}) return later;
  if (start_of(later) == Bound{Version::lowest()}) return earlier;
  return VersionSpan{later.lower, earlier.upper};
}

std::optional<VersionSpan> between(const Bound& start, const Bound& end) {
  return intersection({.lower = Bound{start.version, start.excluded}}, {.upper = Bound{end.version, end.excluded}});
}

bool is_followed_by(const VersionSpan& first, const VersionSpan& second) {
  const Bound last = end_of(first);
  const Bound next = start_of(second);
  return !next.excluded && next.version == (last.excluded ? last.version : last.version.next(2));
}

std::optional<VersionSpan> joined(const VersionSpan& left, const VersionSpan& right) {
  if (!left.lower && !left.upper) return left;
  if (lies_in(start_of(right).version, left) || lies_in(start_of(left).version, right)) {
    if (std::is_eq(end_of(left).version <=> end_of(right).version)) {
      fail("Puppet fails on a version range with two alternatives that overlap and end alike");
    }
    return between(start_of(starts_after(left, right) ? right : left), end_of(ends_before(left, right) ? right : left));
  }
  if (is_followed_by(left, right)) return between(start_of(left), end_of(right));
  if (is_followed_by(right, left)) return between(start_of(right), end_of(left));
  return std::nullopt;
}

// Joins spans that overlap or touch, until no two do.
std::vector<VersionSpan> without_overlaps(std::vector<VersionSpan> spans) {
  for (std::size_t before = 0; before != spans.size();) {
    before = spans.size();
    std::vector<VersionSpan> result;
    while (!spans.empty()) {
      VersionSpan last = std::move(spans.back());
      spans.pop_back();
      std::erase_if(spans, [&](const VersionSpan& earlier) {
        const auto both = joined(last, earlier);
        if (both) last = *both;
        return both.has_value();
      });
      result.push_back(std::move(last));
    }
    spans.assign(result.rbegin(), result.rend());
  }
  return spans;
}

// A version such as "1.2" or "1.x", with zeros for what is missing.
struct Partial {
  Version version;
  std::size_t known = 0;  // numbers before the first gap or wildcard
};

Partial parse_partial(std::string_view text) {
  Partial partial;
  std::size_t place = 0;
  do {
    if (!skip(text, "x") && !skip(text, "X") && !skip(text, "*")) {
      const auto number = take_version_number(text);
      if (!number) fail_as_range();
      partial.version.numbers.at(place) = *number;
      if (partial.known == place) ++partial.known;
    }
  } while (++place < 3 && skip(text, "."));
  if ((place == 3 && !partial.version.take_qualifiers(text)) || !text.empty()) fail_as_range();
  return partial;
}

// From the partial version up to the next release in `place`.
VersionSpan up_to_next(const Partial& partial, std::size_t place) {
  if (partial.known == 0) return {};
  Version first = partial.version;
  if (partial.known < 3) {
    first = {};
    std::copy_n(partial.version.numbers.begin(), partial.known, first.numbers.begin());
  }
  return {Bound{first}, Bound{first.next(std::min(place, partial.known - 1)), true}};
}

VersionSpan parse_comparison(std::string_view text) {
  const std::string_view comparator =
      take_while(text, [](char next) { return std::string_view("<>=~^").find(next) != std::string_view::npos; });
  Partial partial = parse_partial(text);
  const auto& [version, known] = partial;
  if (comparator.empty() || comparator == "=") return known == 3 ? only(version) : up_to_next(partial, 1);
  if (comparator == "~" || comparator == "~>" || comparator == "~=") return up_to_next(partial, 1);
  if (comparator == ">=") return {.lower = Bound{version}};
  if (comparator == "<") return {.upper = Bound{version, true}};
  if (comparator == ">") {
    if (known == 0) return no_versions();
    return {.lower = known == 3 ? Bound{version, true} : Bound{version.next(known - 1)}};
  }
  // Puppet fails on "<=x" and "^x".
  if (known == 0) fail_as_range();
  if (comparator == "<=") return {.upper = known == 3 ? Bound{version} : Bound{version.next(known - 1), true}};
  if (comparator != "^") fail_as_range();
  if (version.numbers[0] == 0) return up_to_next(partial, 1);
  if (!version.prerelease) partial.version.build.clear();
  return up_to_next(partial, 0);
}

std::optional<VersionSpan> parse_alternative(std::string_view text) {
  if (!text.empty() && is_space(text.front())) fail_as_range();
  std::vector<std::string_view> words;
  for (std::string_view rest = text; !rest.empty(); take_while(rest, is_space)) {
    words.push_back(take_while(rest, std::not_fn(is_space)));
  }
  if (words.size() == 3 && words[1] == "-" && !is_space(text.back())) {
    return between({parse_partial(words[0]).version}, {parse_partial(words[2]).version});
  }
  std::optional<VersionSpan> span;
  for (std::size_t index = 0; index < words.size(); ++index) {
    if (index > 0 && !span) fail_as_range();
    span = index == 0 ? parse_comparison(words[0]) : intersection(*span, parse_comparison(words[index]));
  }
  return span;
}

// ">= v1" means ">=1", and white space around "||" means nothing.
std::vector<std::string> alternatives_of(std::string_view text) {
  std::vector<std::string> alternatives(1);
  while (!text.empty()) {
    const std::string_view blanks = take_while(text, is_space);
    std::string& current = alternatives.back();
    if (skip(text, "||")) {
      take_while(text, is_space);
      alternatives.emplace_back();
    } else if (!blanks.empty()) {
      current += blanks;
    } else {
      current += text.front();
      text.remove_prefix(1);
      if (current.find_first_of("<>=~^", current.size() - 1) != std::string::npos &&
          take_while(text, is_space).empty()) {
        skip(text, "v");
      }
    }
  }
  while (!alternatives.empty() && alternatives.back().empty()) alternatives.pop_back();
  return alternatives;
}

std::string bound_text(const Bound& bound, std::string_view comparator) {
  return fmt::format("{}{}{}", bound.exact ? "" : comparator, bound.exact || bound.excluded ? "" : "=",
                     bound.version.to_string());
}

std::string span_text(const VersionSpan& span) {
  if (span == no_versions()) return "<0.0.0";
  std::vector<std::string> words;
  if (span.lower) words.push_back(bound_text(*span.lower, ">"));
  if (span.upper && !span.single) words.push_back(bound_text(*span.upper, "<"));
  return words.empty() ? "*" : join(words, " ");
}

}  // namespace

SemVerRange::SemVerRange(std::string text) : text_(std::move(text)) {
  std::vector<std::string> alternatives = alternatives_of(text_);
  if (alternatives.empty()) alternatives.push_back(text_ = "*");
  // Joining alternatives takes quadratic time, so their number is bounded. No real range comes near the bound.
  constexpr std::size_t most = 1000;
  if (alternatives.size() > most) throw LimitError(fmt::format("a version range has more than {} alternatives", most));
  for (const std::string& alternative : alternatives) {
    const auto span = parse_alternative(alternative);
    if (span && std::ranges::find(spans_, *span) == spans_.end()) spans_.push_back(*span);
  }
  spans_ = spans_.empty() ? std::vector{no_versions()} : without_overlaps(std::move(spans_));
}

// Puppet's text has the two versions the wrong way round (scenario convert/semver-range).
SemVerRange::SemVerRange(const Version& min, const Version& max, bool exclude_max)
    : text_(exclude_max ? fmt::format(">={} <{}", max.to_string(), min.to_string())
                        : fmt::format("{} - {}", max.to_string(), min.to_string())),
      spans_{between({min}, {max, exclude_max}).value_or(no_versions())} {}

std::optional<SemVerRange> SemVerRange::joined_with(const SemVerRange& other) const {
  const VersionSpan& left = spans_.front();
  const VersionSpan& right = other.spans_.front();
  if (spans_.size() > 1 || other.spans_.size() > 1) {
    if (!left.single && !right.single) fail("cannot have '||' in one of several ranges");
    return std::nullopt;
  }
  const Version left_start = start_of(left).version;
  const Version right_start = start_of(right).version;
  const auto ends_at = [](const VersionSpan& span, const Version& start) { return end_of(span) == Bound{start, true}; };
  if (!includes(right_start) && !other.includes(left_start) && !ends_at(left, right_start) &&
      !ends_at(right, left_start)) {
    return std::nullopt;
  }
  Bound end = end_of(ends_before(left, right) ? right : left);
  // Puppet's joined range then includes its end, though both ranges exclude it (scenario types/semver).
  if (end_of(left).excluded && end_of(left).version < end.version && other.includes(left_start)) end.excluded = false;
  return SemVerRange(std::min(left_start, right_start), end.version, end.excluded);
}

bool SemVerRange::includes(const Version& version) const {
  return std::ranges::any_of(spans_, [&](const VersionSpan& span) {
    return lies_in(version, span) && (version.is_stable() || admits_prerelease(span, version));
  });
}

bool SemVerRange::covers(const SemVerRange& other) const {
  return std::ranges::all_of(other.spans_, [&](const VersionSpan& inner) {
    return std::ranges::any_of(spans_, [&](const VersionSpan& outer) {
      return start_of(outer).version <= start_of(inner).version &&
             (!ends_before(outer, inner) || end_of(outer) == end_of(inner));
    });
  });
}

std::string SemVerRange::inspect() const {
  std::vector<std::string> texts(spans_.size());
  std::ranges::transform(spans_, texts.begin(), span_text);
  return join(texts, " || ");
}

}  // namespace hierax::types
