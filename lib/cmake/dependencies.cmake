find_package(Threads REQUIRED)
# The library needs only its headers; see lib/src/backends/libcrypto.h. The harness and the tests link it, shared.
set(OPENSSL_USE_STATIC_LIBS OFF)
find_package(OpenSSL 1.1 REQUIRED COMPONENTS Crypto)
set(Boost_USE_STATIC_LIBS ON)
find_package(Boost 1.74 REQUIRED CONFIG COMPONENTS filesystem)
# Only the headers of fmt are needed; see lib/src/support/format_engine.cpp.
find_path(HIERAX_FMT_INCLUDE_DIR fmt/format.h REQUIRED)
find_library(HIERAX_LIBYAML yaml REQUIRED)
find_library(HIERAX_LIBONIG onig REQUIRED)
# Debian's Oniguruma has a regcomp and regexec of its own, which do not fit <regex.h>. The C library goes before it, so
# that a program which calls them still gets the right ones. It is named by its file, as g++ moves -lc to the end.
set(HIERAX_ONIGURUMA -l:libc.so.6 ${HIERAX_LIBONIG})

if(HIERAX_BUILD_PROGRAMS)
  find_package(yaml-cpp REQUIRED)
  find_package(nlohmann_json 3.11 REQUIRED)
endif()
if(HIERAX_BUILD_TESTS)
  find_package(GTest REQUIRED)
endif()
if(HIERAX_BUILD_BENCHMARKS)
  find_package(benchmark REQUIRED)
endif()
