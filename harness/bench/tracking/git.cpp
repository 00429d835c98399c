#include "bench/tracking/git.h"

#include "exchange/workspace.h"
#include "hierax/error.h"
#include "support/text.h"

namespace hierax::harness {

os::Command command_in_checkout(const std::string& folder, std::vector<std::string> words) {
  return {.arguments = std::move(words),
          .working_directory = folder,
          .unset_variables = {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR"}};
}

std::string git_output(const std::string& folder, std::vector<std::string> words) {
  const std::string subcommand = words.front();
  // Without the option, even `git status` writes to the index.
  words.insert(words.begin(), {"git", "--no-optional-locks"});
  const os::ProcessResult result = os::run_process(command_in_checkout(folder, std::move(words)));
  Workspace::check_interrupt();
  if (!result.succeeded()) {
    throw IoError(fmt::format("git {} {}: {}", subcommand, result.describe_ending(), trim(result.error_tail)));
  }
  return std::string(trim(result.output));
}

RunCommit find_commit(const std::string& folder, const std::string& revision) {
  const std::string line = git_output(folder, {"log", "-1", "--no-show-signature", "--format=%H %cI",
                                               "--end-of-options", revision + "^{commit}", "--"});
  const std::vector<std::string> fields = split(line, ' ');
  if (fields.size() != 2) throw IoError(fmt::format("'{}' is not one commit", revision));
  return {fields[0], fields[1], std::stoll(git_output(folder, {"rev-list", "--count", fields[0], "--"}))};
}

RunCommit checked_out_commit(const std::string& folder) {
  try {
    RunCommit commit = find_commit(folder, "HEAD");
    commit.is_dirty = !git_output(folder, {"status", "--porcelain", "--untracked-files=no"}).empty();
    return commit;
  } catch (const IoError&) {
    return {};
  }
}

}  // namespace hierax::harness
