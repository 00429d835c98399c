// Other programs: running one to its end, or talking to one that stays.
#pragma once

#include <chrono>
#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hierax::os {

using Deadline = std::chrono::steady_clock::time_point;

/// A program to run. No shell is involved.
struct Command {
  /// The program, then its arguments. A program without a '/' is searched for in the child's PATH; a relative one
  /// with a '/' starts from `working_directory`.
  std::vector<std::string> arguments;
  /// Empty means our own.
  std::string working_directory;
  /// Set on top of our own variables, or alone if `inherit_environment` is false.
  std::map<std::string, std::string> environment;
  bool inherit_environment = true;
  /// Variables of our own that the program does not get.
  std::vector<std::string> unset_variables;
  /// For run_process: standard input, which ends after these bytes.
  std::string input;
  /// For run_process.
  std::optional<std::chrono::milliseconds> timeout;
  /// Bytes of standard output (for a Child: of output not yet read) past which the program is killed.
  std::size_t output_limit = std::size_t{1} << 30U;
  /// How many of the last bytes of standard error are kept.
  std::size_t error_tail_size = 4096;
  /// Lets the program write to our own standard error instead.
  bool inherit_errors = false;
};

struct ProcessResult {
  enum class Ending { exited, signalled, timed_out, too_much_output };

  Ending ending = Ending::exited;
  /// The exit status, or the signal's number.
  int status = 0;
  std::string output;
  std::string error_tail;

  bool succeeded() const { return ending == Ending::exited && status == 0; }
  /// Completes a sentence about the program: "exited with status 1", "was killed by signal 11", "timed out".
  std::string describe_ending() const;
};

/// A running program, in a process group of its own. The whole group is killed when the program ends, when this
/// object goes, and when our process ends in any way, SIGKILL included.
/// Any thread may start one; one thread at a time may use it.
class Child {
 public:
  /// Throws IoError if the program is absent or cannot be started.
  explicit Child(const Command& command);
  ~Child();
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  /// Writes to its standard input. False if it ended or the deadline passed first.
  bool write(std::string_view bytes, Deadline deadline = Deadline::max());
  /// The next line of its standard output, without the line feed. Nothing if it ended or the deadline passed first;
  /// `finish` tells which.
  std::optional<std::string> read_line(Deadline deadline = Deadline::max());
  /// As read_line, for output whose records end with another byte.
  std::optional<std::string> read_until(char end, Deadline deadline = Deadline::max());
  /// As read_line, for exactly `count` bytes.
  std::optional<std::string> read(std::size_t count, Deadline deadline = Deadline::max());
  /// Closes its standard input and waits for its end, killing it at the deadline. The output is what was not read.
  ProcessResult finish(Deadline deadline = Deadline::max());
  /// Kills the group now. A program that had already ended keeps its own status; any other counts as timed out.
  ProcessResult kill();

 private:
  class State;
  std::unique_ptr<State> state_;
};

/// Runs a program to its end. Throws IoError if it is absent or cannot be started.
ProcessResult run_process(const Command& command);

/// The path of an executable file of that name in the folders of `search_path`, or of our own PATH.
std::optional<std::string> find_program(const std::string& name, const std::optional<std::string>& search_path = {});

/// Kills the group of every Child before it returns. Async-signal-safe.
void kill_all_children() noexcept;

}  // namespace hierax::os
