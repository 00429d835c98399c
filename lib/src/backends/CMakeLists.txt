hierax_add_component(hierax_backends
  SOURCES data_file.cpp registry.cpp
  USES hierax_config
  LINKS OpenSSL::Crypto)
