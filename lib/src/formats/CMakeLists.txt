hierax_add_component(hierax_formats
  SOURCES json.cpp json_string.cpp json_writer.cpp render.cpp source.cpp yaml.cpp yaml_events.cpp yaml_scalar.cpp
    yaml_tags.cpp yaml_time.cpp yaml_writer.cpp
    hocon/combine.cpp hocon/environment.cpp hocon/hocon.cpp hocon/lineage.cpp hocon/loader.cpp hocon/node.cpp
    hocon/parser.cpp hocon/substitutions.cpp hocon/tokenizer.cpp
  USES hierax_ruby
  LINKS ${HIERAX_LIBYAML})
