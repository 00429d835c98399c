# The Ruby driver is compiled in, so that the program needs no file beside it.
file(GLOB driver_scripts CONFIGURE_DEPENDS driver/*.rb)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${driver_scripts})
foreach(script IN LISTS driver_scripts)
  cmake_path(GET script FILENAME name)
  file(READ ${script} text)
  string(APPEND driver_entries "{\"${name}\", {.content = R\"ruby(${text})ruby\"}},\n")
endforeach()
configure_file(driver_files.cpp.in driver_files.cpp @ONLY)

hierax_add_component(hierax_oracle
  SOURCES changes.cpp expectations.cpp golden_draft.cpp installation.cpp messages.cpp oracle.cpp recorder.cpp
    ${CMAKE_CURRENT_BINARY_DIR}/driver_files.cpp
  USES hierax_exchange)
