include(CheckCXXSourceCompiles)

# Loading shared libraries is over a third of a cold lookup, so a release build links the C++ library and libyaml into
# the program. OpenSSL is never linked: it is loaded when eyaml needs it.
function(hierax_link_for_quick_start target)
  if(NOT CMAKE_BUILD_TYPE STREQUAL "Release")
    return()
  endif()
  find_library(HIERAX_STATIC_LIBYAML libyaml.a)
  if(HIERAX_STATIC_LIBYAML AND NOT HIERAX_STATIC_LIBYAML STREQUAL HIERAX_LIBYAML)
    # Taken whole, it provides the symbols before the shared libyaml can, and --as-needed then drops that.
    target_link_libraries(${target} PRIVATE "-Wl,--whole-archive,${HIERAX_STATIC_LIBYAML},--no-whole-archive")
  endif()
  target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc LINKER:--as-needed,--gc-sections)
  # A linker packs relocations for any glibc, but only 2.36 and later can load the result.
  check_cxx_source_compiles("#include <features.h>
    static_assert(__GLIBC_PREREQ(2, 36)); int main() {}" HIERAX_GLIBC_UNPACKS_RELOCATIONS)
  if(HIERAX_GLIBC_UNPACKS_RELOCATIONS)
    target_link_options(${target} PRIVATE LINKER:-z,pack-relative-relocs)
  endif()
endfunction()
