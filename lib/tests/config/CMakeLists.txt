hierax_add_test(config_test SOURCES config_test.cpp USES hierax_config)
