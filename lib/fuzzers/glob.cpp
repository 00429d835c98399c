#include "ruby/glob.h"

#include <algorithm>
#include <filesystem>

#include "fuzzers/targets.h"
#include "hierax/error.h"
#include "ruby/glob_pattern.h"
#include "support/os/file.h"
#include "support/text.h"

namespace hierax::fuzzers {
namespace {

struct SmallTree {
  SmallTree() {
    for (const char* name : {"a.y", ".h", "é", "[b]", "d/a", "d/d/b.y", "d/.d/a"}) {
      os::write_file_atomically(fmt::format("{}/{}", folder.path(), name), "");
    }
    std::filesystem::create_symlink("d", folder.path() + "/link");
    std::filesystem::create_symlink("absent", folder.path() + "/broken");
  }

  os::TemporaryFolder folder;
};

void check_walk(std::string_view pattern) {
  static const SmallTree tree;
  for (const std::string& path :
       ruby::glob(*disk_files(), fmt::format("{}/{}", tree.folder.path(), pattern), tight_limits)) {
    require(path.starts_with(tree.folder.path()), "a match is under the folder that the pattern starts with");
    require(std::filesystem::exists(std::filesystem::symlink_status(path)), "a match exists");
  }
}

}  // namespace

/// The lines are a pattern and a name.
void fuzz_glob(std::string_view input) {
  std::vector<std::string> lines = split(input, '\n');
  lines.resize(2);
  try {
    const std::vector<std::string> patterns = ruby::expand_braces(lines[0], tight_limits);
    require(patterns.size() <= tight_limits.glob_patterns, "braces stay within their limit");
    for (const std::string& pattern : patterns) ruby::matches_name(pattern, lines[1]);
    // With fewer than two dots, no pattern can leave the tree.
    if (std::ranges::count(lines[0], '.') < 2) check_walk(lines[0]);
  } catch (const Error&) {
    return;
  }
}

}  // namespace hierax::fuzzers
