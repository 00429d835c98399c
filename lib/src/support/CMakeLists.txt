hierax_add_component(hierax_support
  SOURCES error.cpp format_engine.cpp limits.cpp paths.cpp stack.cpp surroundings.cpp text.cpp utf16.cpp utf8.cpp
    file_system/disk.cpp file_system/file_system.cpp file_system/memory.cpp file_system/wrappers.cpp
    os/file.cpp os/parallel.cpp os/platform.cpp os/process.cpp os/sandbox.cpp
  USES Threads::Threads)
target_include_directories(hierax_support SYSTEM PUBLIC ${HIERAX_FMT_INCLUDE_DIR} PRIVATE ${HIERAX_BOOST_INCLUDE_DIR})
set_source_files_properties(format_engine.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
