#pragma once

#include <chrono>
#include <string>
#include <vector>

namespace hierax::harness {

class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count(); }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// The wall time of one run of a program, whose output goes to the file `output`. It is for programs that end in a
/// millisecond, about as long as os::run_process takes to set up a process group. Throws IoError.
double time_program(std::vector<std::string> words, const std::string& working_directory, const std::string& output);

}  // namespace hierax::harness
