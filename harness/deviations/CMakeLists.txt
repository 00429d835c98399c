hierax_add_component(hierax_deviations SOURCES audit.cpp registry.cpp USES hierax_replay)
