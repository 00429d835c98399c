hierax_add_test(merge_test SOURCES fold_test.cpp marks_test.cpp USES hierax_merge hierax_formats)
