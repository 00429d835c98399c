hierax_add_component(hierax_scenario
  SOURCES digest.cpp document.cpp file_tree.cpp scenario.cpp scenario_reader.cpp suite.cpp
  USES hierax_support
  LINKS hierax_value OpenSSL::Crypto yaml-cpp)
