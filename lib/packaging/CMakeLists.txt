include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/hierax)
install(TARGETS hierax_library EXPORT hierax-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/lib/include/ TYPE INCLUDE)
install(EXPORT hierax-targets NAMESPACE hierax:: DESTINATION ${package_folder})
write_basic_package_version_file(hierax-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES hierax-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/hierax-config-version.cmake DESTINATION ${package_folder})

if(NOT HIERAX_BUILD_PROGRAMS)
  return()
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
# Building the two programs is then enough for `cmake --install`.
add_dependencies(hierax_program hierax_library)
install(TARGETS hierax_program hierax-conform)
foreach(program hierax hierax-conform)
  set(page ${CMAKE_CURRENT_BINARY_DIR}/${program}.1)
  install(CODE "include([[${CMAKE_CURRENT_SOURCE_DIR}/man_page.cmake]])
    write_man_page([[${PROJECT_BINARY_DIR}/${program}]] ${PROJECT_VERSION} [[${page}]])")
  install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES completion.bash RENAME ${program} DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endforeach()

# hierax-conform looks for the suite here, starting from its own folder.
set(suite_folder ${CMAKE_INSTALL_BINDIR}/../share/hierax/suite)
cmake_path(NORMAL_PATH suite_folder)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/scenarios ${PROJECT_SOURCE_DIR}/goldens DESTINATION ${suite_folder})
install(FILES ${PROJECT_SOURCE_DIR}/deviations.yaml DESTINATION ${suite_folder})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples TYPE DOC)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE RENAME copyright TYPE DOC)

install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md TYPE DOC)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE RENAME copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/libhierax-dev
  COMPONENT library)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The hierax project")
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_COMPONENTS_ALL programs library)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)

set(CPACK_DEBIAN_PROGRAMS_PACKAGE_NAME hierax)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SECTION admin)
set(CPACK_DEBIAN_PROGRAMS_DESCRIPTION "hierax answers Hiera lookups without Puppet, and hierax-conform proves that it
gives Puppet's answers. The package also holds the conformance suite.")
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SHLIBDEPS ON)
# libcrypto is loaded, not linked, so dpkg cannot see that it is needed.
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_DEPENDS "libssl3t64 | libssl3 | libssl1.1")
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_RECOMMENDS git)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SUGGESTS "bash-completion, bubblewrap, libhierax-dev")

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libhierax-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "The C++ library, its headers and its CMake package.")
# The library is static, so whoever links it links these too.
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS "libonig-dev, libyaml-dev")
# The package hierax once held these files.
set(CPACK_DEBIAN_LIBRARY_PACKAGE_REPLACES hierax)
include(CPack)
