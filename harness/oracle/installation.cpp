#include "oracle/installation.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "exchange/workspace.h"
#include "support/os/file.h"
#include "support/os/process.h"
#include "support/os/sandbox.h"
#include "support/text.h"

namespace hierax::harness {
namespace {

void require_program(const std::string& program, std::string_view packages) {
  if (os::find_program(program)) return;
  throw IoError(fmt::format("the oracle needs {}; on Debian, run 'apt-get install {}'", program, packages));
}

void run_step(std::vector<std::string> words, std::string_view advice = "") {
  const std::string program = words.front();
  const os::ProcessResult result = os::run_process({.arguments = std::move(words), .inherit_errors = true});
  Workspace::check_interrupt();
  if (result.succeeded()) return;
  throw IoError(fmt::format("the oracle was not installed: {} {}{}", program, result.describe_ending(), advice));
}

// A download takes minutes, and is of no use on a host that cannot run the result.
void try_sandbox() {
  const os::ProcessResult result = os::run_process(
      {.arguments = split("bwrap --unshare-net --unshare-pid --unshare-ipc --unshare-uts --ro-bind / / --proc /proc "
                          "--dev /dev true",
                          ' ')});
  Workspace::check_interrupt();
  if (result.succeeded()) return;
  throw IoError(
      fmt::format("the oracle's sandbox does not start here, so nothing was downloaded ({}). It needs user namespaces. "
                  "On Ubuntu 24.04 and later, run 'sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0'. In "
                  "Docker, start the container with --privileged. Elsewhere, see that the sysctl "
                  "user.max_user_namespaces is not 0. Or record with a Puppet of your own: --puppet COMMAND",
                  one_line(trim(result.error_tail))));
}

}  // namespace

std::span<const Recipe> recipes() {
  static constexpr std::array all{
      Recipe{reference_oracle, "Debian 13's Puppet 8.10.0, the reference", "trixie", Runtime::mri},
      Recipe{"jruby", "The same on JRuby 9.4, the Ruby of Puppet Server", "trixie", Runtime::jruby},
      Recipe{"puppet7", "Debian 12's Puppet 7.23", "bookworm", Runtime::mri},
  };
  return all;
}

Installation Installation::locate(std::string_view name) {
  std::vector<std::string> names;
  for (const Recipe& recipe : recipes()) {
    if (recipe.name == name) {
      return {recipe, os::oracle_folder() + (name == reference_oracle ? "" : fmt::format("-{}", name))};
    }
    names.emplace_back(recipe.name);
  }
  throw ArgumentError(fmt::format("the oracles that can be installed are {}; for '{}', name its command with --puppet",
                                  join(names, ", "), one_line(name)));
}

bool Installation::exists() const {
  return os::stamp_of(folder_ + "/usr/bin/puppet").exists();
}

std::string Installation::install_command() const {
  return fmt::format("hierax-conform oracle install{}",
                     recipe_->name == reference_oracle ? "" : fmt::format(" {}", recipe_->name));
}

void Installation::install(const InstallOptions& options) const {
  namespace fs = std::filesystem;
  if (fs::exists(folder_) && !fs::is_empty(folder_)) throw IoError("this folder is not empty", {folder_});
  if (options.keyring && !fs::exists(*options.keyring)) throw IoError("there is no such keyring", {*options.keyring});
  require_program("mmdebstrap", "mmdebstrap uidmap");
  require_program("bwrap", "bubblewrap");
  try_sandbox();
  const Workspace workspace;
  const std::string archive = workspace.path() + "/root.tar";
  const bool has_java = recipe_->runtime == Runtime::jruby;
  std::vector<std::string> download{
      "mmdebstrap", ::geteuid() == 0 ? "--mode=root" : "--mode=unshare",
      has_java ? "--variant=apt" : "--variant=essential",
      fmt::format("--include=puppet-agent,{}hiera,hiera-eyaml,ruby-hocon", has_java ? "jruby," : "")};
  if (options.keyring) download.push_back("--keyring=" + fs::absolute(*options.keyring).string());
  download.insert(download.end(), {std::string(recipe_->debian_release), archive});
  if (options.mirror) download.push_back(*options.mirror);
  run_step(download, ". If apt missed a public key, give a newer debian-archive-keyring with --keyring");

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

std::vector<std::string> Installation::ruby(const std::string& scratch) const {
  namespace fs = std::filesystem;
  if (recipe_->runtime == Runtime::mri) return {"ruby"};
  // Debian installs Puppet for MRI, in a folder that also holds libraries which would replace JRuby's own.
  const fs::path libraries = fs::path(scratch) / "libraries";
  fs::create_directories(libraries);
  for (const std::string name : {"puppet", "facter", "hiera", "deep_merge", "multi_json"}) {
    for (const std::string& entry : {name, name + ".rb"}) {
      fs::create_symlink("/usr/lib/ruby/vendor_ruby/" + entry, libraries / entry);
    }
  }
  fs::create_symlink("/usr/lib/ruby/vendor_ruby/hiera_puppet.rb", libraries / "hiera_puppet.rb");
  return {"env",
          "GEM_PATH=/usr/share/rubygems-integration/all",
          "jruby",
          "--dev",
          "-W0",
          "-J-XX:+UseSerialGC",
          "-I" + libraries.string()};
}

std::vector<std::string> Installation::sandbox(const std::string& shared, const std::string& working_directory,
                                               const Variables& variables) const {
  return os::sandbox(folder_, {{shared, shared, true}}, working_directory, variables);
}

}  // namespace hierax::harness
