// Compiles fmt's formatting engine into hierax, once. Debian ships fmt only as a shared library, which would bring the
// shared C++ library with it and double the start-up time.
#include <fmt/format.h>

// The definitions are weak, so that a program which links hierax may link fmt too.
#undef FMT_FUNC
#define FMT_FUNC __attribute__((weak))
#include <fmt/format-inl.h>

// fmt's headers leave these templates to its library.
FMT_BEGIN_NAMESPACE
namespace detail {
template thousands_sep_result<char> thousands_sep_impl<char>(locale_ref);
template char decimal_point_impl<char>(locale_ref);
#if FMT_VERSION >= 100000 && FMT_VERSION < 110100
template void vformat_to<char>(buffer<char>&, string_view, vformat_args<char>::type, locale_ref);
#endif
}  // namespace detail
FMT_END_NAMESPACE
