// Running the program and git in a test's folder.
#pragma once

#include <gmock/gmock.h>

#include <ostream>
#include <string>
#include <vector>

#include "support/os/process.h"
#include "support/text.h"
#include "tests/fleet/sample_site.h"

namespace hierax::os {

inline std::ostream& operator<<(std::ostream& stream, const ProcessResult& result) {
  return stream << result.describe_ending();
}

}  // namespace hierax::os

namespace hierax::test {

/// Runs a program, or hierax, with arguments that hold no spaces.
inline os::ProcessResult run_in(const std::string& folder, const std::string& words) {
  std::vector<std::string> arguments = split(words, ' ');
  if (arguments.front() == "hierax") arguments.front() = binary_path("hierax");
  return os::run_process({.arguments = std::move(arguments),
                          .working_directory = folder,
                          .environment = {{"GIT_CONFIG_GLOBAL", "/dev/null"},
                                          {"GIT_CONFIG_SYSTEM", "/dev/null"},
                                          {"CI_TOKEN", "hunter2"},
                                          {"GIT_AUTHOR_NAME", "t"},
                                          {"GIT_AUTHOR_EMAIL", "t@example.com"},
                                          {"GIT_COMMITTER_NAME", "t"},
                                          {"GIT_COMMITTER_EMAIL", "t@example.com"}}});
}

inline void commit_all(const std::string& folder) {
  for (const char* words : {"git init -q -b main", "git add -A", "git commit -qm x"}) {
    const os::ProcessResult result = run_in(folder, words);
    ASSERT_TRUE(result.succeeded()) << words << ": " << result.error_tail;
  }
}

MATCHER_P2(Ends, status, output, "") {
  *result_listener << "status " << arg.status << ", output:\n" << arg.output << arg.error_tail;
  return arg.status == status && testing::Value(arg.output, output);
}

MATCHER_P(Refuses, message, "") {
  *result_listener << "status " << arg.status << ", output:\n" << arg.output << arg.error_tail;
  return arg.status == 2 && arg.error_tail.find(message) != std::string::npos;
}

inline const std::string one_to_two =
    "a on 3 nodes: db1, web1, web2\n  - a: 1\n  + a: 2\n\n1 key changed on 3 of 3 nodes.\n";
inline const std::string no_changes = "No changes on 3 nodes.\n";

}  // namespace hierax::test
