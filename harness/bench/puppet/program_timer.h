// Times programs that end very quickly.
#pragma once

#include <string>
#include <vector>

namespace hierax::harness {

/// The wall time of one run of a program, whose output goes to the file `output`. It is for programs that end in a
/// millisecond, about as long as os::run_process takes to set up a process group. It changes
/// this process's folder meanwhile, so no other thread may be running. Throws IoError.
double time_program(std::vector<std::string> words, const std::string& working_directory, const std::string& output);

}  // namespace hierax::harness
