hierax_add_component(hierax_convert
  SOURCES convert.cpp directive.cpp format_map.cpp new_collection.cpp new_number.cpp new_rich.cpp stringify.cpp
    stringify_scalar.cpp type.cpp
  USES hierax_types)
