hierax_add_test(formats_test
  SOURCES json_test.cpp render_test.cpp yaml_test.cpp
  USES hierax_formats)
