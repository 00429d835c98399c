// Asks git about the commits that benchmarks measure.
#pragma once

#include <string>
#include <vector>

#include "bench/run_file.h"
#include "support/os/process.h"

namespace hierax::harness {

/// A command for `folder`. It lacks the variables by which a git hook would point it at the user's own work tree.
os::Command command_in_checkout(const std::string& folder, std::vector<std::string> words);

/// What `git WORDS` prints in the folder, trimmed. Throws IoError with git's message.
std::string git_output(const std::string& folder, std::vector<std::string> words);

/// Throws IoError if the folder's repository has no such commit.
RunCommit find_commit(const std::string& folder, const std::string& revision);

/// The commit that is checked out around the folder. Its hash is empty if there is none, or no git.
RunCommit checked_out_commit(const std::string& folder);

}  // namespace hierax::harness
