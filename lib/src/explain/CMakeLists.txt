hierax_add_component(hierax_explain SOURCES explain.cpp text.cpp tree.cpp USES hierax_lookup)
