// Compiles fmt's formatting engine into hierax, once. Debian ships fmt only as a shared library, which would bring the
// shared C++ library with it and double the start-up time. Every other file includes just the light <fmt/core.h>.
#define FMT_HEADER_ONLY
#include <fmt/format.h>

namespace hierax {

// A compiler emits an inline function only where its address is needed.
[[gnu::used]] std::string (*const emitted_vformat)(fmt::string_view, fmt::format_args) = &fmt::vformat;
[[gnu::used]] void (*const emitted_assert_fail)(const char*, int, const char*) = &fmt::detail::assert_fail;

}  // namespace hierax
