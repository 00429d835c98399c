hierax_add_component(hierax_formats
  SOURCES json.cpp json_string.cpp json_writer.cpp lines.cpp render.cpp source.cpp yaml.cpp yaml/audit.cpp yaml/events.cpp yaml/scalar.cpp
    yaml/tags.cpp yaml/tape.cpp yaml/time.cpp yaml/writer.cpp
    jruby/difference.cpp jruby/json.cpp jruby/parser.cpp jruby/scanner.cpp jruby/text.cpp jruby/words.cpp
    hocon/combine.cpp hocon/environment.cpp hocon/hocon.cpp hocon/lineage.cpp hocon/loader.cpp hocon/node.cpp
    hocon/parser.cpp hocon/substitutions.cpp hocon/tokenizer.cpp
  USES hierax_ruby
  LINKS ${HIERAX_LIBYAML})
target_include_directories(hierax_formats SYSTEM PUBLIC ${HIERAX_LIBYAML_INCLUDE_DIR})
