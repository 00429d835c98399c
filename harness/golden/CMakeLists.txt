hierax_add_component(hierax_golden
  SOURCES answer.cpp error_kind.cpp golden.cpp json.cpp recording.cpp typed_json.cpp variant.cpp warning_kind.cpp
  USES hierax_scenario
  LINKS hierax_value nlohmann_json::nlohmann_json)
