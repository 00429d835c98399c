# Loading shared libraries is over a third of a cold lookup, so a release build links the C++ library and libyaml into
# the program. OpenSSL is never linked: it is loaded when eyaml needs it.
function(hierax_link_for_quick_start target)
  if(NOT CMAKE_BUILD_TYPE STREQUAL "Release")
    return()
  endif()
  find_library(HIERAX_STATIC_LIBYAML libyaml.a)
  if(HIERAX_STATIC_LIBYAML)
    # Taken whole, it provides the symbols before the shared libyaml can, and --as-needed then drops that.
    target_link_libraries(${target} PRIVATE "$<LINK_LIBRARY:WHOLE_ARCHIVE,${HIERAX_STATIC_LIBYAML}>")
  endif()
  target_link_options(${target} PRIVATE
    -static-libstdc++ -static-libgcc LINKER:--as-needed,--gc-sections,-z,pack-relative-relocs)
endfunction()
