hierax_add_component(hierax_value
  SOURCES hash.cpp value.cpp
  USES hierax_support)
