hierax_add_component(hierax_value SOURCES error.cpp hash.cpp limits.cpp stack.cpp text.cpp value.cpp)
