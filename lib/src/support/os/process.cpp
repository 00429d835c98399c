#include "support/os/process.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <mutex>
#include <system_error>

#include "hierax/error.h"
#include "hierax/surroundings.h"
#include "support/os/descriptor.h"
#include "support/os/file.h"
#include "support/os/platform.h"
#include "support/os/signal_safe_set.h"
#include "support/text.h"

// Boost.Process only starts and kills. Its timed waits hang or crash under threads and its pipes leak into other
// children, so the pipes and deadlines here are our own. From Boost 1.88 the usual headers are those of another API.
#if __has_include(<boost/process/v1/child.hpp>)
#define BOOST_PROCESS_USE_STD_FS
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/extend.hpp>
#include <boost/process/v1/group.hpp>
#include <boost/process/v1/posix.hpp>
namespace bp = boost::process::v1;
#else
#include <boost/process/child.hpp>
#include <boost/process/extend.hpp>
#include <boost/process/group.hpp>
#include <boost/process/posix.hpp>
namespace bp = boost::process;
#endif

namespace hierax::os {
namespace {

using Clock = std::chrono::steady_clock;

constinit SignalSafeSet<pid_t> live_groups;

struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    if (!open_private_pipe(ends)) throw_failure();
    reader = Descriptor(ends[0]);
    writer = Descriptor(ends[1]);
    move_above_standard_streams(reader);
    move_above_standard_streams(writer);
  }

  [[noreturn]] static void throw_failure() {
    throw IoError(fmt::format("cannot make a pipe: {}", std::generic_category().message(errno)));
  }

  // If we were started with a standard stream closed, binding the child's streams would overwrite this end.
  static void move_above_standard_streams(Descriptor& end) {
    if (end.get() > STDERR_FILENO) return;
    end = Descriptor(::fcntl(end.get(), F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
    if (!end.is_open()) throw_failure();
  }

  Descriptor reader;
  Descriptor writer;
};

struct Launch {
  std::string program;
  std::vector<std::string> arguments;
  std::vector<std::string> variables;
  std::string working_directory;
  std::array<int, 3> streams;
};

std::vector<char*> null_terminated(std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (std::string& text : strings) {
    if (text.find('\0') != std::string::npos) throw IoError("cannot pass a NUL byte to a program");
    pointers.push_back(text.data());
  }
  pointers.push_back(nullptr);
  return pointers;
}

void restore_default_signals() {
  sigset_t none;
  ::sigemptyset(&none);
  ::sigprocmask(SIG_SETMASK, &none, nullptr);
  std::signal(SIGPIPE, SIG_DFL);
}

bp::child spawn(Launch launch, bp::group& group) {
  std::vector<char*> arguments = null_terminated(launch.arguments);
  std::vector<char*> variables = null_terminated(launch.variables);
  const auto describe = [&](auto& executor) {
    executor.exe = launch.program.c_str();
    executor.cmd_line = arguments.data();
    executor.env = variables.data();
  };
  const auto prepare = [&](auto& executor) {
    restore_default_signals();
    if (launch.working_directory.empty() || ::chdir(launch.working_directory.c_str()) == 0) return;
    executor.set_error(std::error_code(errno, std::generic_category()), "chdir");
    ::_exit(EXIT_FAILURE);
  };

  // Boost's own pipe for start-up errors is inheritable for a moment, so only one thread may fork at a time.
  static std::mutex forking;
  const std::lock_guard lock(forking);
  std::error_code error;
  bp::child child(bp::extend::on_setup = describe, bp::extend::on_exec_setup = prepare,
                  bp::posix::fd.bind(STDIN_FILENO, launch.streams[0]),
                  bp::posix::fd.bind(STDOUT_FILENO, launch.streams[1]),
                  bp::posix::fd.bind(STDERR_FILENO, launch.streams[2]), group, error);
  if (error) {
    const std::string place = launch.working_directory.empty() ? "" : fmt::format(" in {}", launch.working_directory);
    throw IoError(fmt::format("cannot run '{}'{}: {}", launch.program, place, error.message()));
  }
  return child;
}

std::vector<std::string> variables_for(const Command& command) {
  std::vector<std::string> variables;
  for (char** entry = environ; command.inherit_environment && *entry != nullptr; ++entry) {
    const std::string_view variable = *entry;
    const std::string name(variable.substr(0, variable.find('=')));
    const bool is_unset = std::ranges::find(command.unset_variables, name) != command.unset_variables.end();
    if (!is_unset && !command.environment.contains(name)) variables.emplace_back(variable);
  }
  for (const auto& [name, value] : command.environment) variables.push_back(fmt::format("{}={}", name, value));
  return variables;
}

std::string program_for(const Command& command) {
  if (command.arguments.empty()) throw ArgumentError("a command needs a program");
  const std::string& name = command.arguments.front();
  if (name.find('/') != std::string::npos) return name;
  const auto path = command.environment.find("PATH");
  const auto found = find_program(name, path == command.environment.end() ? std::nullopt : std::optional(path->second));
  if (!found) throw IoError(fmt::format("cannot run '{}': it is not installed, or not in PATH", name));
  return *found;
}

/// A process group led by a shell that waits on a pipe from us and kills the group when the pipe closes. That
/// reaches grandchildren even when we are killed outright, and keeps the group's number from being reused.
class GuardedGroup {
 public:
  GuardedGroup() {
    const int unused = lifeline_.reader.get();
    guard_ = spawn({.program = "/bin/sh",
                    .arguments = {"sh", "-c", "trap '' HUP INT TERM; read -r line; kill -s KILL 0"},
                    .streams = {lifeline_.reader.get(), unused, unused}},
                   group_);
    lifeline_.reader.close();
    live_groups.insert(guard_.id());
  }
  ~GuardedGroup() { kill(); }
  GuardedGroup(const GuardedGroup&) = delete;
  GuardedGroup& operator=(const GuardedGroup&) = delete;

  bp::child start(Launch launch) { return spawn(std::move(launch), group_); }

  void kill() noexcept {
    if (!lifeline_.writer.is_open()) return;
    std::error_code ignored;
    group_.terminate(ignored);
    live_groups.erase(guard_.id());
    lifeline_.writer.close();
    guard_.wait(ignored);
  }

 private:
  Pipe lifeline_;
  bp::group group_;
  bp::child guard_;
};

/// Appends what can be read at once, and closes the descriptor at its end. False if there was nothing.
bool read_available(Descriptor& source, std::string& bytes) {
  if (!source.is_open()) return false;
  std::array<char, 65536> buffer;
  const ssize_t count = ::read(source.get(), buffer.data(), buffer.size());
  if (count == 0) source.close();
  if (count > 0) bytes.append(buffer.data(), static_cast<std::size_t>(count));
  return count > 0;
}

}  // namespace

class Child::State {
 public:
  explicit State(const Command& command, std::string program)
      : output_limit_(command.output_limit), error_tail_size_(command.error_tail_size) {
    const int errors = command.inherit_errors ? STDERR_FILENO : errors_.writer.get();
    process_ = group_.start({std::move(program),
                             command.arguments,
                             variables_for(command),
                             command.working_directory,
                             {input_.reader.get(), output_.writer.get(), errors}});
    // We keep the input's read end, so that writing to a dead child cannot raise SIGPIPE in an embedder.
    output_.writer.close();
    errors_.writer.close();
    for (const int end : {input_.writer.get(), output_.reader.get(), errors_.reader.get()}) {
      ::fcntl(end, F_SETFL, O_NONBLOCK);
    }
  }
  ~State() { stop(ProcessResult::Ending::timed_out); }
  State(const State&) = delete;
  State& operator=(const State&) = delete;

  bool write(std::string_view bytes, Deadline deadline) {
    if (stopped_ || has_exited()) return false;
    while (true) {
      const ssize_t count = ::write(input_.writer.get(), bytes.data(), bytes.size());
      if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
      if (bytes.empty()) return true;
      if (!await_progress(deadline, true)) return false;
    }
  }

  std::optional<std::string> read_until(char last, Deadline deadline) {
    std::string& output = result_.output;
    std::size_t searched = 0;
    for (bool alive = true;; alive = await_progress(deadline, false)) {
      if (const std::size_t end = output.find(last, searched); end != std::string::npos) {
        std::string line = output.substr(0, end);
        output.erase(0, end + 1);
        return line;
      }
      if (!alive) return std::nullopt;
      searched = output.size();
    }
  }

  std::optional<std::string> read(std::size_t count, Deadline deadline) {
    std::string& output = result_.output;
    while (output.size() < count && await_progress(deadline, false)) {
    }
    if (output.size() < count) return std::nullopt;
    std::string bytes = output.substr(0, count);
    output.erase(0, count);
    return bytes;
  }

  ProcessResult finish(Deadline deadline) {
    input_.writer.close();
    while (await_progress(deadline, false)) {
    }
    stop(ProcessResult::Ending::timed_out);
    return std::move(result_);
  }

 private:
  bool has_exited() const {
    siginfo_t info{};
    return ::waitid(P_PID, static_cast<id_t>(process_.id()), &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
  }

  bool collect() {
    const bool read_output = read_available(output_.reader, result_.output);
    const bool read_errors = read_available(errors_.reader, result_.error_tail);
    std::string& tail = result_.error_tail;
    if (tail.size() > error_tail_size_) tail.erase(0, tail.size() - error_tail_size_);
    return read_output || read_errors;
  }

  bool is_flooded() const { return result_.output.size() > output_limit_; }

  /// Waits a little for a pipe, and reads what came. False once the program has ended or the deadline has passed.
  bool await_progress(Deadline deadline, bool wants_to_write) {
    if (stopped_) return false;
    if (is_flooded() || has_exited()) {
      stop(ProcessResult::Ending::too_much_output);
      return false;
    }
    const auto now = Clock::now();
    if (now >= deadline) return false;

    // The program's end does not close pipes that its own children hold, so we also look at growing intervals.
    const std::chrono::nanoseconds wait = std::min<Clock::duration>(deadline - now, pause_);
    std::array<pollfd, 3> watched{{{output_.reader.get(), POLLIN, 0},
                                   {errors_.reader.get(), POLLIN, 0},
                                   {wants_to_write ? input_.writer.get() : -1, POLLOUT, 0}}};
    const bool is_ready = wait_until_ready(watched, wait);
    if (is_ready) collect();
    const std::chrono::microseconds first_pause = output_.reader.is_open() ? pause_for_output : pause_for_exit;
    pause_ = is_ready ? first_pause : std::min(pause_ * 2, longest_pause);
    return true;
  }

  /// `cause` is the ending of a program that is still running.
  void stop(ProcessResult::Ending cause) {
    if (std::exchange(stopped_, true)) return;
    const bool ended_by_itself = has_exited();
    if (!ended_by_itself) ::kill(process_.id(), SIGKILL);  // It may have left the group.
    group_.kill();
    std::error_code wait_error;
    process_.wait(wait_error);
    // A pipe holds 1 MiB at most; the bound is for a writer that has left the group.
    for (int reads = 0; reads < 32 && collect(); ++reads) {
    }

    const int status = process_.native_exit_code();
    if (is_flooded()) {
      result_.ending = ProcessResult::Ending::too_much_output;
    } else if (!ended_by_itself) {
      result_.ending = cause;
    } else if (wait_error) {
      result_.status = -1;  // With SIGCHLD ignored, the kernel discards the status.
    } else if (WIFSIGNALED(status)) {
      result_.ending = ProcessResult::Ending::signalled;
      result_.status = WTERMSIG(status);
    } else {
      result_.status = WEXITSTATUS(status);
    }
  }

  // Output ends a wait by itself. An exit does not, and follows the output's end closely.
  static constexpr std::chrono::microseconds pause_for_output{10'000};
  static constexpr std::chrono::microseconds pause_for_exit{250};
  static constexpr std::chrono::microseconds longest_pause{200'000};

  std::size_t output_limit_;
  std::size_t error_tail_size_;
  GuardedGroup group_;
  Pipe input_;
  Pipe output_;
  Pipe errors_;
  bp::child process_;
  ProcessResult result_;
  std::chrono::microseconds pause_ = pause_for_output;
  bool stopped_ = false;
};

std::string ProcessResult::describe_ending() const {
  switch (ending) {
    case Ending::signalled: return fmt::format("was killed by signal {}", status);
    case Ending::timed_out: return "timed out";
    case Ending::too_much_output: return "wrote too much output";
    case Ending::exited: break;
  }
  return status < 0 ? "ended with a status that is lost, as SIGCHLD is ignored"
                    : fmt::format("exited with status {}", status);
}

Child::Child(const Command& command) : state_(std::make_unique<State>(command, program_for(command))) {}

Child::~Child() = default;

bool Child::write(std::string_view bytes, Deadline deadline) {
  return state_->write(bytes, deadline);
}

std::optional<std::string> Child::read_line(Deadline deadline) {
  return read_until('\n', deadline);
}

std::optional<std::string> Child::read_until(char end, Deadline deadline) {
  return state_->read_until(end, deadline);
}

std::optional<std::string> Child::read(std::size_t count, Deadline deadline) {
  return state_->read(count, deadline);
}

ProcessResult Child::finish(Deadline deadline) {
  return state_->finish(deadline);
}

ProcessResult Child::kill() {
  return state_->finish(Deadline::min());
}

ProcessResult run_process(const Command& command) {
  Child child(command);
  const Deadline deadline = command.timeout ? Clock::now() + *command.timeout : Deadline::max();
  child.write(command.input, deadline);
  return child.finish(deadline);
}

std::optional<std::string> find_program(const std::string& name, const std::optional<std::string>& search_path) {
  const Surroundings own;
  const std::string folders =
      search_path ? *search_path : own.variable("PATH").value_or("/usr/local/bin:/usr/bin:/bin");
  for (const std::string& folder : split(folders, ':')) {
    if (folder.empty()) continue;
    std::string path = own.absolute(fmt::format("{}/{}", folder, name));
    if (stamp_of(path).kind == FileStamp::Kind::regular && ::access(path.c_str(), X_OK) == 0) return path;
  }
  return std::nullopt;
}

void kill_all_children() noexcept {
  live_groups.for_each([](pid_t group) { ::kill(-group, SIGKILL); });
}

}  // namespace hierax::os
