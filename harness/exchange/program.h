// Runs a program that takes the arguments of `puppet lookup`, and reads its answer.
#pragma once

#include <string>
#include <vector>

#include "exchange/implementation.h"
#include "support/os/process.h"
#include "support/os/sandbox.h"

namespace hierax::harness {

using os::split_command;

/// Whether what is printed for a question shows the inside of a Sensitive value, in Puppet at least. An explanation
/// shows a value before it is converted, YAML shows the wrapper's content, and a message may quote the data.
bool shows_sensitive(const ScenarioQuery& query, Outcome outcome);

/// What one run of a lookup program says: status 0 is found, 1 a miss, 2 an error and anything else a crash.
/// Nobody saw what the program decrypted, so the answer counts as secret if the tree could hold one.
Answer answer_from_run(const os::ProcessResult& result, const Question& question);

}  // namespace hierax::harness
