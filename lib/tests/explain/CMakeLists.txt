hierax_add_test(explain_test SOURCES explain_test.cpp USES hierax_explain)
