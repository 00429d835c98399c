hierax_add_component(hierax_syntax
  SOURCES lexer.cpp lexer_strings.cpp lexer_template.cpp parse.cpp parser.cpp parser_definitions.cpp
    parser_expressions.cpp tree.cpp validate.cpp validate_definitions.cpp
  USES hierax_formats)
