// What `record` prints.
#pragma once

#include <string>

#include "oracle/recorder.h"

namespace hierax::harness {

/// Each key appears once, with the nodes that share each of its changes. What needs mending comes last.
std::string record_text(const RecordSummary& summary, bool checking);
std::string record_json(const RecordSummary& summary);

/// The exit status of `record`.
int record_status(const RecordSummary& summary, bool checking);

}  // namespace hierax::harness
