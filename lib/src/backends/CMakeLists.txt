hierax_add_component(hierax_backends
  SOURCES data_file.cpp eyaml.cpp eyaml_pkcs7.cpp eyaml_tokens.cpp hocon.cpp libcrypto.cpp registry.cpp sops.cpp sops_output.cpp
    test_context.cpp
  USES hierax_config
  LINKS ${CMAKE_DL_LIBS})
target_include_directories(hierax_backends SYSTEM PUBLIC ${OPENSSL_INCLUDE_DIR})
