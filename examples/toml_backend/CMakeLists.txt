find_package(tomlplusplus 3 REQUIRED)

add_library(toml_data STATIC toml_data.cpp)
target_link_libraries(toml_data PUBLIC hierax::hierax PRIVATE tomlplusplus::tomlplusplus)

add_executable(toml_lookup main.cpp)
target_link_libraries(toml_lookup PRIVATE toml_data)
add_test(NAME toml_lookup COMMAND toml_lookup ${CMAKE_CURRENT_SOURCE_DIR}/site/hiera.yaml web01 ntp.servers)
set_tests_properties(toml_lookup PROPERTIES PASS_REGULAR_EXPRESSION [["pool.example.com","ntp.web01.example.com"]])

add_executable(toml_data_test toml_data_test.cpp)
target_link_libraries(toml_data_test PRIVATE toml_data GTest::gtest_main)
add_test(NAME toml_data_test COMMAND toml_data_test)

foreach(target toml_data toml_lookup toml_data_test)
  hierax_set_warnings(${target})
  # Example code is compiled far longer than it runs.
  target_compile_options(${target} PRIVATE -O0)
endforeach()
