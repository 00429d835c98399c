hierax_add_component(hierax_config
  SOURCES config.cpp environment.cpp pathname.cpp schema.cpp settings_file.cpp symbols.cpp version3.cpp version4.cpp version5.cpp
  USES hierax_formats)
