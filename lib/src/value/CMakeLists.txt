hierax_add_component(hierax_value
  SOURCES hash.cpp marks.cpp template.cpp value.cpp
  USES hierax_support)
