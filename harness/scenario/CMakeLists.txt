hierax_add_component(hierax_scenario
  SOURCES dependencies.cpp digest.cpp document.cpp file_tree.cpp keyring.cpp scenario.cpp scenario_editor.cpp
    scenario_reader.cpp selection.cpp suite.cpp
  USES hierax_support
  LINKS hierax_backends ${HIERAX_YAML_CPP})
