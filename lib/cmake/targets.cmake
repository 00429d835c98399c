option(HIERAX_PRECOMPILE_HEADERS "Precompile the standard and GoogleTest headers, for quick rebuilds" OFF)

function(hierax_set_warnings target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # g++ 12 reports overlapping copies in `"literal" + std::string` that cannot happen (GCC bug 105329).
    # Its analysis of uninitialised reads cannot follow std::optional and std::variant (GCC bug 80635), and in a unity
    # build it takes every source file for a header, where an anonymous namespace would be a fault.
    target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized -Wno-subobject-linkage)
    # g++ 16 takes the clean-up of a braced list in one arm of `?:` for a use of it.
    target_compile_options(${target} PRIVATE $<$<VERSION_GREATER_EQUAL:$<CXX_COMPILER_VERSION>,13>:-Wno-dangling-pointer>)
  else()
    # Clang reports that libstdc++ 12 uses a deprecated function of its own in std::stable_sort.
    target_compile_options(${target} PRIVATE -Wno-deprecated-declarations)
  endif()
  if(HIERAX_WARNINGS_AS_ERRORS)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
endfunction()

if(HIERAX_PRECOMPILE_HEADERS)
  set(common_headers <algorithm> <array> <atomic> <charconv> <chrono> <filesystem> <fstream> <functional> <map>
      <memory> <mutex> <optional> <random> <set> <span> <sstream> <string> <thread> <unordered_map> <unordered_set>
      <variant> <vector> <fmt/core.h>)
  file(CONFIGURE OUTPUT empty.cpp CONTENT "")
  add_library(hierax_headers OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
  target_precompile_headers(hierax_headers PRIVATE ${common_headers})
  add_library(hierax_test_headers OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
  target_precompile_headers(hierax_test_headers PRIVATE ${common_headers} <gtest/gtest.h> <gmock/gmock.h>)
  target_link_libraries(hierax_test_headers PRIVATE GTest::gmock_main)
endif()

function(hierax_reuse_headers target headers)
  if(HIERAX_PRECOMPILE_HEADERS)
    target_precompile_headers(${target} REUSE_FROM ${headers})
  endif()
endfunction()

# Lets a target, and those that use it, include the headers of the current folder as "FOLDER/NAME.h". The include path
# holds a link to that folder alone, so an include that breaks the order of the layers does not compile.
function(hierax_export_folder target)
  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
  string(REGEX MATCH "^(lib/src|lib|harness)/(.*)" ignored ${folder})
  set(link ${PROJECT_BINARY_DIR}/layers/${target}/${CMAKE_MATCH_2})
  cmake_path(GET link PARENT_PATH parent)
  file(MAKE_DIRECTORY ${parent})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${link} SYMBOLIC)
  target_include_directories(${target} PUBLIC ${PROJECT_BINARY_DIR}/layers/${target})
endfunction()

# One folder of the library or the harness. It sees the public headers, and the folders that it USES or LINKS. Those
# that use it in turn see only the former.
function(hierax_add_component target)
  cmake_parse_arguments(ARG "" "" "SOURCES;USES;LINKS" ${ARGN})
  add_library(${target} STATIC ${ARG_SOURCES})
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/lib/include)
  hierax_export_folder(${target})
  target_link_libraries(${target} PUBLIC ${ARG_USES} PRIVATE ${ARG_LINKS})
  hierax_set_warnings(${target})
  hierax_reuse_headers(${target} hierax_headers)
endfunction()

# A GoogleTest program, run by CTest as one test. It finds the checkout through HIERAX_SOURCE_DIR and the two
# programs through HIERAX_BINARY_DIR.
function(hierax_add_test target)
  cmake_parse_arguments(ARG "" "" "SOURCES;USES" ${ARGN})
  add_executable(${target} ${ARG_SOURCES})
  target_link_libraries(${target} PRIVATE ${ARG_USES} hierax_test_fixtures GTest::gmock_main)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/lib)
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  # Test code is compiled far longer than it runs.
  target_compile_options(${target} PRIVATE -O0)
  hierax_set_warnings(${target})
  hierax_reuse_headers(${target} hierax_test_headers)
  add_test(NAME ${target} COMMAND ${target})
endfunction()

# Puts a program at the top of the build folder under `name`.
function(hierax_finish_program target name)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  hierax_set_warnings(${target})
endfunction()
