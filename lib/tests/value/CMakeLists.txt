hierax_add_test(value_test SOURCES value_test.cpp USES hierax_formats)
