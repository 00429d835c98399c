// Everything that hierax asks of Linux beyond POSIX. A port to another system rewrites platform.cpp, and sandbox.cpp,
// which runs a program that only Linux has.
#pragma once

#include <poll.h>

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

namespace hierax::os {

/// As `pipe`, but no program that another thread starts meanwhile inherits an end. False, with `errno`, on failure.
bool open_private_pipe(std::array<int, 2>& ends);

/// As `poll`, for a time that may be less than a millisecond. True if a descriptor is ready.
bool wait_until_ready(std::span<pollfd> watched, std::chrono::nanoseconds longest);

/// The cores that this process may run on.
std::size_t available_cores();

struct StackBounds {
  std::uintptr_t bottom;
  std::size_t size;
};

/// Those of the calling thread. For the main thread this reads a file, so it is slow.
std::optional<StackBounds> stack_bounds();

/// The absolute path of the running program.
std::string own_program();

/// The most bytes that this process has had resident.
std::uint64_t peak_resident_bytes();

}  // namespace hierax::os
