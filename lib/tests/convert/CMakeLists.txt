hierax_add_test(convert_test SOURCES marks_test.cpp USES hierax_convert hierax_formats)
