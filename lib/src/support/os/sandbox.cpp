#include "support/os/sandbox.h"

#include <wordexp.h>

#include <filesystem>

#include "hierax/error.h"
#include "hierax/surroundings.h"
#include "support/os/file.h"
#include "support/os/process.h"
#include "support/text.h"

namespace hierax::os {

std::string oracle_folder() {
  const Surroundings process;
  for (const auto& [variable, below] : {std::pair{"HIERAX_ORACLE", ""}, std::pair{"XDG_CACHE_HOME", "/hierax/oracle"},
                                        std::pair{"HOME", "/.cache/hierax/oracle"}}) {
    std::string folder = process.variable(variable).value_or("");
    while (folder.size() > 1 && folder.ends_with('/')) folder.pop_back();
    if (!folder.empty()) return process.absolute(folder + below);
  }
  throw IoError("there is no folder for the oracle; set HIERAX_ORACLE or HOME");
}

std::vector<std::string> sandbox(const std::string& root, const std::vector<Mount>& mounts,
                                 const std::string& working_directory,
                                 const std::map<std::string, std::string>& variables) {
  if (!find_program("bwrap")) throw IoError("the oracle needs bwrap; on Debian, run 'apt-get install bubblewrap'");
  std::vector<std::string> words = split(
      "bwrap --unshare-net --unshare-pid --unshare-ipc --unshare-uts --hostname puppet --die-with-parent --clearenv "
      "--proc /proc --dev /dev --tmpfs /tmp --tmpfs /run --tmpfs /var --symlink usr/bin /bin "
      "--symlink usr/sbin /sbin --symlink usr/lib /lib --symlink usr/lib64 /lib64",
      ' ');
  words.insert(words.end(), {"--ro-bind", root + "/usr", "/usr", "--ro-bind", root + "/etc", "/etc"});
  for (const Mount& mount : mounts)
    words.insert(words.end(), {mount.is_writable ? "--bind" : "--ro-bind", mount.source, mount.target});
  words.insert(words.end(), {"--chdir", working_directory});
  for (const auto& [name, text] : variables) words.insert(words.end(), {"--setenv", name, text});
  return words;
}

std::vector<std::string> split_command(const std::string& command) {
  wordexp_t expanded{};
  if (::wordexp(command.c_str(), &expanded, WRDE_NOCMD) != 0) {
    throw ArgumentError(fmt::format("'{}' is not a simple command; put pipes and the like in a script", command));
  }
  std::vector<std::string> words(expanded.we_wordv, expanded.we_wordv + expanded.we_wordc);
  ::wordfree(&expanded);
  if (words.empty()) throw ArgumentError("the command is empty");
  for (std::string& word : words) {
    const bool has_folder = word.find('/') != std::string::npos;
    const FileStamp stamp = stamp_of(word);
    const bool is_script = &word != &words.front() && stamp.kind == FileStamp::Kind::regular;
    if ((has_folder && stamp.exists()) || is_script) word = std::filesystem::absolute(word);
  }
  // A query may set a PATH of its own.
  if (words.front().find('/') == std::string::npos) {
    words.front() = find_program(words.front()).value_or(words.front());
  }
  return words;
}

}  // namespace hierax::os
