# A folder uses only those before it.
set(components support value ruby formats syntax rich types convert merge scope config backends site lookup explain manifests site_code fleet inputs)

# What users link: every folder's objects in one archive, with the public headers alone.
add_library(hierax_library STATIC)
add_library(hierax::hierax ALIAS hierax_library)
set_target_properties(hierax_library PROPERTIES OUTPUT_NAME hierax EXPORT_NAME hierax LINKER_LANGUAGE CXX)
target_compile_features(hierax_library PUBLIC cxx_std_20)
target_include_directories(hierax_library INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(hierax_library PRIVATE Threads::Threads ${CMAKE_DL_LIBS}
  "$<BUILD_INTERFACE:${HIERAX_LIBYAML};${HIERAX_ONIGURUMA}>"
  $<INSTALL_INTERFACE:yaml> $<INSTALL_INTERFACE:-l:libc.so.6> $<INSTALL_INTERFACE:onig>)

foreach(component IN LISTS components)
  add_subdirectory(src/${component})
  target_sources(hierax_library PRIVATE $<TARGET_OBJECTS:hierax_${component}>)
  add_dependencies(hierax_library hierax_${component})
endforeach()
