// Runs one lookup on a real site, and copies the files that it could depend on.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "capture/secrets.h"
#include "cli/common/command_line.h"
#include "fuzz/case.h"

namespace hierax::harness {

struct SiteLookup {
  /// The node's files and the command line, with paths from `<root>`. It holds no key and nothing that is encrypted.
  FuzzCase copy;
  std::vector<PlainSecret> plain_secrets;
  /// Our answer on the site itself.
  Outcome outcome = Outcome::miss;
  /// For an error: its kind and its message.
  std::string error_kind;
  std::string message;
};

/// `arguments` are those of `hierax lookup`, from the working directory. Throws ArgumentError or Error for a command
/// line, a facts file or a hiera.yaml that is not there to be copied.
SiteLookup look_up_on_site(const cli::Arguments& arguments);

}  // namespace hierax::harness
