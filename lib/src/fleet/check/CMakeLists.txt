target_sources(hierax_fleet PRIVATE
  check.cpp draft.cpp file_scan.cpp rules.cpp spelling.cpp code_rules/key_hints.cpp code_rules/manifest_syntax.cpp
  code_rules/missing_class.cpp code_rules/missing_data.cpp code_rules/null_gives_default.cpp
  code_rules/overridden_data.cpp code_rules/quoted_literal.cpp code_rules/unused_key.cpp code_rules/wrong_type.cpp
  fleet_rules/alias_of_no_key.cpp fleet_rules/facter.cpp fleet_rules/glob_order.cpp
  fleet_rules/legacy_fact.cpp fleet_rules/missing_member.cpp
  fleet_rules/other_hierarchies.cpp fleet_rules/redundant.cpp fleet_rules/shadowed.cpp
  fleet_rules/undefined_variable.cpp fleet_rules/unreached_file.cpp fleet_rules/unused_lookup_options.cpp
  fleet_rules/variable_uses.cpp inventory/datadirs.cpp inventory/definition_use.cpp inventory/inventory.cpp
  inventory/key_set.cpp inventory/node_audit.cpp inventory/node_context.cpp inventory/readers.cpp
  inventory/site_file.cpp node_rules/dangling_alias.cpp node_rules/interpolated_sensitive.cpp node_rules/link_loop.cpp
  node_rules/lookup_error.cpp node_rules/unseen_level.cpp report/annotations.cpp report/baseline.cpp report/baseline_file.cpp
  report/check_report.cpp report/coverage.cpp report/findings.cpp report/sarif.cpp report/source_lines.cpp
  text_rules/broken_ciphertext.cpp
  text_rules/byte_order_mark.cpp text_rules/ciphertext.cpp text_rules/disputed_syntax.cpp text_rules/duplicate_key.cpp
  text_rules/ignored_lookup_options.cpp text_rules/key_outside_module.cpp text_rules/malformed_key.cpp
  text_rules/plaintext_secret.cpp text_rules/surprising_scalar.cpp text_rules/typographic_character.cpp
  text_rules/undecrypted_ciphertext.cpp text_rules/unexpanded_interpolation.cpp)
