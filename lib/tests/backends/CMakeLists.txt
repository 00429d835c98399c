hierax_add_test(backends_test
  SOURCES contract_test.cpp custom_test.cpp eyaml_key.cpp eyaml_test.cpp hocon_test.cpp secrecy_test.cpp
    sops_safeguards_test.cpp test_context_test.cpp
  USES hierax_explain hierax_site_code OpenSSL::Crypto)
add_dependencies(backends_test hierax_program)

# A program of its own, so that CTest can report it as skipped.
hierax_add_test(sops_test SOURCES real_sops_test.cpp USES hierax_explain hierax_site_code)
set_tests_properties(sops_test PROPERTIES SKIP_REGULAR_EXPRESSION "is not in PATH.*\\[  SKIPPED \\]")
