// Starting real Puppet: the installed oracle in its sandbox, or a command that the user names.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace hierax::os {

/// Where the reference oracle is unpacked: $HIERAX_ORACLE, or else hierax/oracle under $XDG_CACHE_HOME or ~/.cache.
/// It need not exist. Throws IoError if none of those variables is set.
std::string oracle_folder();

/// A folder of this machine, and where a sandbox sees it.
struct Mount {
  std::string source;
  std::string target;
  bool is_writable = false;
};

/// The words that run a program of the system unpacked in `root`. It has no network, only these variables, and nothing
/// of the machine but the mounts. Throws IoError if bubblewrap is not installed.
std::vector<std::string> sandbox(const std::string& root, const std::vector<Mount>& mounts,
                                 const std::string& working_directory,
                                 const std::map<std::string, std::string>& variables);

/// Splits a command as a shell does. Relative paths become absolute, since the command will run in another folder.
/// Throws ArgumentError.
std::vector<std::string> split_command(const std::string& command);

}  // namespace hierax::os
