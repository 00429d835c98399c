// The implementations that a replay can judge: our resolver, or any program.
#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <vector>

#include "exchange/implementation.h"
#include "hierax/surroundings.h"

namespace hierax::harness {

/// A program that takes `puppet lookup`'s arguments after `command`, run once for each question.
std::unique_ptr<Implementation> program_subject(std::vector<std::string> command, std::chrono::seconds timeout);

/// Our resolver, in a worker process of `conform_program` so that a crash or a hang ends only one question.
/// A question that pins our exit status goes to the real `hierax` beside that program.
std::unique_ptr<Implementation> our_subject(const std::string& conform_program, bool share_sites,
                                            std::chrono::seconds timeout, Runtime runtime);

/// Rewrites a program's JSON output as Puppet's where the two differ only in white space or in how they escape, and
/// reads it as a value where the golden holds no text.
void align_json_output(const Answer& puppet, Answer& given);

}  // namespace hierax::harness
