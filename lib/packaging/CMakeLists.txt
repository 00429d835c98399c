include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/hierax)
install(TARGETS hierax_library EXPORT hierax-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/lib/include/ TYPE INCLUDE)
install(EXPORT hierax-targets NAMESPACE hierax:: DESTINATION ${package_folder})
write_basic_package_version_file(hierax-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES hierax-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/hierax-config-version.cmake DESTINATION ${package_folder})

if(NOT HIERAX_BUILD_PROGRAMS)
  return()
endif()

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

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The hierax project")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION admin)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "hierax answers Hiera lookups without Puppet, and hierax-conform proves that it
gives Puppet's answers. The package also holds the C++ library, its headers and
the conformance suite.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The library is static, so whoever links it links these too. hierax-conform brings in libcrypto, which eyaml loads.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libonig-dev, libyaml-dev")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, bubblewrap, git")
include(CPack)
