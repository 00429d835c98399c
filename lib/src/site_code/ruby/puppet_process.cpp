#include "site_code/ruby/puppet_process.h"

#include "site_code/ruby/wire.h"
#include "support/text.h"

namespace hierax::site_code {
namespace {

constexpr std::chrono::minutes time_to_start{2};

// Laid out as a Puppet module, so that any `puppet` finds the launcher as a subcommand.
std::string write_driver(const SiteCopy& copy) {
  std::string modules = copy.scratch() + "/driver";
  for (const auto& [name, text] : driver_scripts()) {
    const std::string path =
        fmt::format("{}/hierax/{}", modules, name == "launcher.rb" ? "lib/puppet/application/hierax.rb" : name);
    if (!os::stamp_of(path).exists()) os::write_file_atomically(path, text);
  }
  return modules;
}

os::Command command_for(const SiteOptions& options, const SiteCopy& copy) {
  const std::string modules = write_driver(copy);
  // A site that lies outside all that may be read has no working directory in the copy.
  const std::string& own_folder = options.surroundings.working_directory;
  const std::string folder = copy.holds(own_folder) ? copy.with_paths_for_ruby(own_folder).as_string() : "/";
  os::Command command{.arguments = options.run_backends->puppet, .output_limit = 4 * options.limits.file_size};
  if (!command.arguments.empty()) {
    const std::string state = copy.scratch() + "/state";
    command.arguments.insert(command.arguments.end(), {"hierax", "--modulepath", modules, "--confdir", state,
                                                       "--vardir", state, "--codedir", state});
    command.working_directory = folder;
    command.environment = {{"HIERAX_STATE", state}};
    return command;
  }
  const std::string oracle = os::oracle_folder();
  if (!os::stamp_of(oracle + "/usr/bin/puppet").exists()) {
    throw IoError("running a backend needs Puppet, and the oracle is not installed", {oracle},
                  {.remedy = Remedy::install_oracle});
  }
  const std::string home(sandbox_home);
  std::vector<os::Mount> mounts = copy.mounts();
  mounts.push_back({modules, home + "/driver"});
  command.arguments = os::sandbox(
      oracle, mounts, folder,
      {{"HIERAX_STATE", home}, {"HOME", home}, {"TMPDIR", home}, {"LANG", "C.UTF-8"}, {"PATH", "/usr/bin:/usr/sbin"}});
  // Root would otherwise keep the right to change the mounts.
  command.arguments.insert(command.arguments.begin() + 1, {"--cap-drop", "ALL", "--new-session"});
  command.arguments.insert(command.arguments.end(), {"ruby", home + "/driver/hierax/serve.rb"});
  // The sandbox can read the variables of bwrap itself, in /proc/1/environ.
  command.arguments.front() = os::find_program("bwrap").value_or("bwrap");
  command.inherit_environment = false;
  // bwrap ends with the thread that started it, and that may be a short-lived worker, so a shell starts it instead.
  command.arguments.insert(command.arguments.begin(), {"/bin/sh", "-c", R"("$0" "$@"; exit $?)"});
  return command;
}

}  // namespace

PuppetProcess::PuppetProcess(const lookup::SiteState& site, const SiteCopy& copy)
    : options_(site.options()), copy_(copy), child_(command_for(options_, copy)) {
  const os::Deadline deadline = std::chrono::steady_clock::now() + time_to_start;
  // A wrapper script may print something first.
  while (const std::optional<std::string> line = child_.read_line(deadline)) {
    if (*line == R"(["ready"])") return;
  }
  const os::ProcessResult result = child_.finish(deadline);
  const std::string cause = split(trim(result.error_tail), '\n').front();
  throw IoError(fmt::format("Puppet {} before it could run a backend{}{}", result.describe_ending(),
                            cause.empty() ? "" : ": ", one_line(cause)));
}

Value PuppetProcess::exchange(const Value& message, Duration& time_left) {
  const os::Deadline deadline = std::chrono::steady_clock::now() + time_left;
  const bool is_sent = time_left > Duration::zero() && child_.write(to_wire(message) + '\n', deadline);
  const std::optional<std::string> line = is_sent ? child_.read_line(deadline) : std::nullopt;
  time_left = deadline - std::chrono::steady_clock::now();
  if (!line) {
    const os::ProcessResult result = child_.finish(deadline);
    if (result.ending != os::ProcessResult::Ending::timed_out)
      throw BackendError(fmt::format("ended Puppet, which {}", result.describe_ending()));
    throw BackendError(fmt::format("did not answer within {} s", options_.run_backends->timeout.count()));
  }
  try {
    Value reply = from_wire(copy_.with_own_paths(*line), options_.limits);
    if (reply.is_array() && reply.as_array().size() > 1 && reply.as_array().front().is_string()) return reply;
  } catch (const LimitError&) {
    child_.kill();
    throw BackendError("gave a value that is too large or too deeply nested");
  } catch (const Error&) {
    child_.kill();  // the cause could quote the value
  }
  throw BackendError("gave a value that hierax cannot read");
}

}  // namespace hierax::site_code
