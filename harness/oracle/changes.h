// Compares what Puppet answers now with what a golden holds.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "exchange/implementation.h"
#include "golden/recording.h"
#include "oracle/notice.h"

namespace hierax::harness {

struct Changes {
  /// One for the answer, or for each key of it, that differs.
  std::vector<Notice> notices;
  /// Secrets whose old digest was made with another key, so that nobody can tell whether they changed.
  std::size_t incomparable_secrets = 0;
};

/// The differences in outcome, value, printed text, an error's cause and the kinds of warning.
/// `answer` is not concealed yet, and `key` is the one that ask_all used for it. `same_key` says whether that is also
/// the key of the digests in `recorded`.
Changes find_changes(const Item& item, const Recording& recorded, const Answer& answer, const std::string& key,
                     bool same_key);

/// The fields of a fresh recording that are not as the recorder would write them now, such as "message".
std::vector<std::string> edited_fields(const Recording& recorded, Recording wanted);

}  // namespace hierax::harness
