#include "support/os/platform.h"

#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <unistd.h>

#include <filesystem>

#include "support/os/file.h"

namespace hierax::os {

bool open_private_pipe(std::array<int, 2>& ends) {
  return ::pipe2(ends.data(), O_CLOEXEC) == 0;
}

bool wait_until_ready(std::span<pollfd> watched, std::chrono::nanoseconds longest) {
  const auto seconds = std::chrono::floor<std::chrono::seconds>(longest);
  const timespec interval{seconds.count(), (longest - seconds).count()};
  return ::ppoll(watched.data(), watched.size(), &interval, nullptr) > 0;
}

std::size_t available_cores() {
  cpu_set_t cores;
  return ::sched_getaffinity(0, sizeof cores, &cores) == 0 ? static_cast<std::size_t>(CPU_COUNT(&cores)) : 1;
}

std::optional<StackBounds> stack_bounds() {
  pthread_attr_t attributes;
  if (::pthread_getattr_np(::pthread_self(), &attributes) != 0) return std::nullopt;
  void* bottom = nullptr;
  std::size_t size = 0;
  ::pthread_attr_getstack(&attributes, &bottom, &size);
  ::pthread_attr_destroy(&attributes);
  return StackBounds{reinterpret_cast<std::uintptr_t>(bottom), size};
}

std::string own_program() {
  return std::filesystem::read_symlink("/proc/self/exe");
}

// getrusage would not do: its peak starts at that of the program that started this one.
std::uint64_t peak_resident_bytes() {
  constexpr std::string_view label = "VmHWM:";
  const std::string status = read_file("/proc/self/status");
  return std::stoull(status.substr(status.find(label) + label.size())) * 1024;
}

}  // namespace hierax::os
