hierax_add_test(formats_test
  SOURCES jruby_yaml_test.cpp json_test.cpp render_test.cpp yaml_test.cpp
  USES hierax_formats)
