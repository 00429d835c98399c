hierax_add_component(hierax_scope SOURCES facts.cpp scope.cpp USES hierax_formats)
