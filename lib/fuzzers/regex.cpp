#include "ruby/regex.h"

#include "fuzzers/targets.h"
#include "support/text.h"
#include "support/utf8.h"

namespace hierax::fuzzers {

/// A form feed separates a pattern from its subject.
void fuzz_regex(std::string_view input) {
  std::vector<std::string> parts = split(input, '\f');
  parts.resize(2);
  const std::string& subject = parts[1];
  if (is_valid_utf8(subject)) {
    const auto whole = ruby::Regex(ruby::Regex::escape(subject)).match(subject);
    require(whole && whole->text(subject) == subject, "an escaped text matches itself");
  }
  try {
    const ruby::Regex regex(parts[0], tight_limits);
    const auto match = regex.match(subject);
    require(match.has_value() == regex.search(subject), "searching and matching agree");
    if (!match) return;
    for (const auto& span : match->groups) {
      require(!span || (span->begin <= span->end && span->end <= subject.size()), "a group lies in the subject");
    }
  } catch (const Error&) {
    return;
  }
}

}  // namespace hierax::fuzzers
