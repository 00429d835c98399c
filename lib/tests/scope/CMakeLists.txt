hierax_add_test(scope_test SOURCES scope_test.cpp USES hierax_scope)
