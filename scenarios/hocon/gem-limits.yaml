format: 1
about: Some valid HOCON fails in the gem, so it fails here too.
# The key `loaded` keeps the crash of hocon/load-order out of the way.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: one file for each query, datadir: environments, path: "%{environment}/case.conf", data_hash: hocon_data}
  environments/object_over_substitution_across_blocks/case.conf: |
    loaded = [], loaded += 1
    o { a = 1 }
    k.x = ${o}
    k.x.b = 2
  environments/same_in_one_block/case.conf: |
    loaded = [], loaded += 1
    o { a = 1 }
    k { x = ${o}, x.b = 2 }
  environments/unresolved_object_over_scalar_across_blocks/case.conf: |
    loaded = [], loaded += 1
    a = 1
    k.x = 1
    k.x.b = ${a}
  environments/override_in_list/case.conf: |
    a = 1
    k = [{ x = 0, x = ${a} }]
  environments/override_in_concatenation/case.conf: |
    o { a = 1 }
    k = ${o} { x = [1], x += 2 }
  environments/override_in_merged_object/case.conf: |
    o { a = 1 }
    k = ${o}
    k { x = [1], y = 0, y = ${o.a} }
  environments/override_under_substitution/case.conf: |
    o { a = 1 }
    k { y = 0, y = ${o.a} }
    k = ${o}
  environments/settled_member_of_object_over_scalar/case.conf: |
    loaded = [], loaded += 1
    a = 1
    o = 1
    o { x = 2, y = ${a} }
    k = ${o.x}
  environments/open_member_of_object_over_scalar/case.conf: |
    loaded = [], loaded += 1
    a = 1
    o = 1
    o { x = 2, y = ${a} }
    k = ${o.y}
queries:
  - {name: object-over-substitution-across-blocks, args: [k, --environment, object_over_substitution_across_blocks], expect: error}
  - {name: same-in-one-block, args: [k, --environment, same_in_one_block], expect: found}
  - {name: unresolved-object-over-scalar-across-blocks, args: [k, --environment, unresolved_object_over_scalar_across_blocks], expect: error}
  - {name: override-in-list, args: [k, --environment, override_in_list], expect: error}
  - {name: override-in-concatenation, args: [k, --environment, override_in_concatenation], expect: error}
  - {name: override-in-merged-object, args: [k, --environment, override_in_merged_object], expect: found}
  - {name: override-under-substitution, args: [k, --environment, override_under_substitution], expect: error}
  - {name: settled-member-of-object-over-scalar, args: [k, --environment, settled_member_of_object_over_scalar], expect: found}
  - {name: open-member-of-object-over-scalar, args: [k, --environment, open_member_of_object_over_scalar], expect: error}
