hierax_add_component(hierax_inputs
  SOURCES
    hcl/lexer.cpp hcl/literals.cpp hcl/expression_parser.cpp hcl/parser.cpp
    refusals.cpp values.cpp input_type.cpp conform.cpp references.cpp evaluator.cpp
    declarations.cpp read_budget.cpp program.cpp graph.cpp assemble.cpp
    strict_data.cpp data_file.cpp audited_site.cpp node_hierarchy.cpp supplier.cpp
    bundle_reader.cpp bundle_writer.cpp contract.cpp
  USES hierax_lookup hierax_formats)
