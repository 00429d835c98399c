hierax_add_test(ruby_test
  SOURCES glob_test.cpp number_test.cpp regex_test.cpp text_test.cpp
  USES hierax_formats)
