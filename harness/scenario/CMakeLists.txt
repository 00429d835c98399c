hierax_add_component(hierax_scenario
  SOURCES digest.cpp document.cpp file_tree.cpp scenario.cpp scenario_reader.cpp suite.cpp
  USES hierax_system
  LINKS OpenSSL::Crypto yaml-cpp)
