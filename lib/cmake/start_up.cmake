# Loading shared libraries is over a third of a cold lookup. A distribution turns this off, so that its security
# updates of OpenSSL reach the program without a rebuild.
if(CMAKE_BUILD_TYPE STREQUAL "Release")
  option(HIERAX_QUICK_START "Link the C++ library, libcrypto and libyaml into hierax itself" ON)
endif()

function(hierax_link_for_quick_start target)
  if(NOT HIERAX_QUICK_START)
    return()
  endif()
  find_library(HIERAX_STATIC_LIBCRYPTO libcrypto.a REQUIRED)
  find_library(HIERAX_STATIC_LIBYAML libyaml.a REQUIRED)
  # Taken whole, these answer before the shared libraries that the components name, which are then not needed.
  target_link_libraries(${target} PRIVATE
    "$<LINK_LIBRARY:WHOLE_ARCHIVE,${HIERAX_STATIC_LIBCRYPTO},${HIERAX_STATIC_LIBYAML}>")
  # Debian 13's libcrypto calls these two, which every Debian system has. Where it does not, --as-needed drops them.
  target_link_libraries(${target} PRIVATE -l:libz.so.1 -l:libzstd.so.1)
  target_link_options(${target} PRIVATE
    -static-libstdc++ -static-libgcc LINKER:--as-needed,--gc-sections,-z,pack-relative-relocs)
endfunction()
