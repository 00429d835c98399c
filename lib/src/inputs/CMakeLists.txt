hierax_add_component(hierax_inputs
  SOURCES
    hcl/lexer.cpp hcl/literals.cpp hcl/expression_parser.cpp hcl/parser.cpp
    language/values.cpp language/input_type.cpp language/conform.cpp language/references.cpp language/evaluator.cpp
    language/declarations.cpp language/program.cpp language/graph.cpp language/assemble.cpp
    sources/strict_data.cpp sources/data_file.cpp sources/audited_site.cpp sources/node_hierarchy.cpp
    sources/supplier.cpp
    refusals.cpp read_budget.cpp bundle_reader.cpp bundle_writer.cpp contract.cpp
  USES hierax_lookup hierax_formats
  LINKS hierax_site_code)
