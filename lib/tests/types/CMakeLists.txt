hierax_add_test(types_test
  SOURCES alias_test.cpp limits_test.cpp message_test.cpp property_test.cpp
  USES hierax_convert hierax_formats)
