# The Ruby driver is compiled in, so that the program needs no file beside it.
file(GLOB driver_scripts CONFIGURE_DEPENDS driver/*.rb)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${driver_scripts})
foreach(script IN LISTS driver_scripts)
  cmake_path(GET script FILENAME name)
  file(READ ${script} text)
  string(APPEND driver_entries "{\"${name}\", R\"ruby(${text})ruby\"},\n")
endforeach()
configure_file(driver_scripts.cpp.in driver_scripts.cpp @ONLY)

target_sources(hierax_site_code PRIVATE candidates.cpp conversation.cpp outcome.cpp puppet_process.cpp ruby_call.cpp
  ruby_functions.cpp site_copy.cpp wire.cpp ${CMAKE_CURRENT_BINARY_DIR}/driver_scripts.cpp)
