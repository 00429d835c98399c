#include "oracle/installation.h"

#include <unistd.h>

#include <filesystem>

#include "exchange/workspace.h"
#include "hierax/surroundings.h"
#include "support/os/process.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

void require_program(const std::string& program, std::string_view packages) {
  if (os::find_program(program)) return;
  throw IoError(fmt::format("the oracle needs {}; on Debian, run 'apt-get install {}'", program, packages));
}

void run_step(std::vector<std::string> words) {
  const std::string program = words.front();
  const os::ProcessResult result = os::run_process({.arguments = std::move(words), .inherit_errors = true});
  Workspace::check_interrupt();
  if (result.succeeded()) return;
  throw IoError(fmt::format("the oracle was not installed: {} {}", program, result.describe_ending()));
}

}  // namespace

Installation Installation::locate() {
  const Surroundings process;
  for (const auto& [variable, below] : {std::pair{"HIERAX_ORACLE", ""}, std::pair{"XDG_CACHE_HOME", "/hierax/oracle"},
                                        std::pair{"HOME", "/.cache/hierax/oracle"}}) {
    std::string folder = process.variable(variable).value_or("");
    while (folder.size() > 1 && folder.ends_with('/')) folder.pop_back();
    if (!folder.empty()) return Installation(process.absolute(folder + below));
  }
  throw IoError("there is no folder for the oracle; set HIERAX_ORACLE or HOME");
}

bool Installation::exists() const {
  return os::stamp_of(folder_ + "/usr/bin/puppet").exists();
}

void Installation::install(const std::optional<std::string>& mirror) const {
  namespace fs = std::filesystem;
  if (fs::exists(folder_) && !fs::is_empty(folder_)) throw IoError("this folder is not empty", {folder_});
  require_program("mmdebstrap", "mmdebstrap uidmap");
  require_program("bwrap", "bubblewrap");
  const Workspace workspace;
  const std::string archive = workspace.path() + "/root.tar";
  std::vector<std::string> download{"mmdebstrap",
                                    ::geteuid() == 0 ? "--mode=root" : "--mode=unshare",
                                    "--variant=essential",
                                    "--include=puppet-agent,hiera,hiera-eyaml,ruby-hocon",
                                    "trixie",
                                    archive};
  if (mirror) download.push_back(*mirror);
  run_step(download);

  const std::string draft = fmt::format("{}.partial-{}", folder_, ::getpid());
  try {
    fs::create_directories(draft);
    run_step({"tar", "--extract", "--no-same-owner", "--no-same-permissions", "--file", archive, "--directory", draft,
              "./usr", "./etc"});
    fs::rename(draft, folder_);
  } catch (...) {
    fs::remove_all(draft);
    throw;
  }
}

std::vector<std::string> Installation::sandbox(const std::string& shared, const std::string& working_directory,
                                               const Variables& variables) const {
  require_program("bwrap", "bubblewrap");
  std::vector<std::string> words = split(
      "bwrap --unshare-net --unshare-pid --unshare-uts --hostname puppet --die-with-parent --clearenv --proc /proc "
      "--dev /dev --tmpfs /tmp --tmpfs /run --tmpfs /var --symlink usr/bin /bin --symlink usr/sbin /sbin "
      "--symlink usr/lib /lib --symlink usr/lib64 /lib64",
      ' ');
  words.insert(words.end(), {"--ro-bind", folder_ + "/usr", "/usr", "--ro-bind", folder_ + "/etc", "/etc", "--bind",
                             shared, shared, "--chdir", working_directory});
  for (const auto& [name, text] : variables) words.insert(words.end(), {"--setenv", name, text});
  return words;
}

}  // namespace hierax::harness
