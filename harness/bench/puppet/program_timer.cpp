#include "bench/puppet/program_timer.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>
#include <system_error>

#include "exchange/stopwatch.h"
#include "hierax/error.h"
#include "support/text.h"

namespace hierax::harness {

double time_program(std::vector<std::string> words, const std::string& working_directory, const std::string& output) {
  std::vector<char*> arguments(words.size() + 1, nullptr);
  for (std::size_t index = 0; index < words.size(); ++index) arguments[index] = words[index].data();
  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  ::posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output.c_str(), O_WRONLY | O_CREAT, 0600);
  ::posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);

  // Before glibc 2.29, posix_spawn cannot give the child a folder of its own.
  const std::filesystem::path own_folder = std::filesystem::current_path();
  std::filesystem::current_path(working_directory);
  const Stopwatch stopwatch;
  pid_t child = 0;
  const int error = ::posix_spawn(&child, arguments.front(), &actions, nullptr, arguments.data(), environ);
  if (error == 0) ::waitpid(child, nullptr, 0);
  const double seconds = stopwatch.seconds();

  std::filesystem::current_path(own_folder);
  ::posix_spawn_file_actions_destroy(&actions);
  if (error != 0)
    throw IoError(fmt::format("cannot run '{}': {}", words.front(), std::generic_category().message(error)));
  return seconds;
}

}  // namespace hierax::harness
