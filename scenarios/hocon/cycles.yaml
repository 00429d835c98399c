format: 1
about: A cycle is an error unless the substitution that closes it is optional.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: one file for each query, datadir: environments, path: "%{environment}/case.conf", data_hash: hocon_data}
  environments/two_keys/case.conf: |
    k = ${j}
    j = ${k}
  environments/three_keys/case.conf: |
    k = ${j}
    j = [${i}]
    i = { a = ${k} }
  environments/all_optional/case.conf: |
    k = ${?j}
    j = ${?k}
  environments/optional_in_text/case.conf: |
    k = a${?j}
    j = b${?k}
  environments/objects_use_each_other/case.conf: |
    k { a = ${j.c}, b = 1 }
    j { c = 2, d = ${k.b} }
  environments/swapped/case.conf: |
    k = 1
    j = 2
    k = ${j}
    j = ${k}
  environments/through_an_alias/case.conf: |
    o { a = 1, b = ${k.a} }
    k = ${o}
  environments/optional_own_object/case.conf: |
    k { a = ${?k}, b = 1 }
queries:
  - {name: two-keys, args: [k, --environment, two_keys], expect: error}
  - {name: three-keys, args: [k, --environment, three_keys], expect: error}
  - {name: all-optional, args: [k, --environment, all_optional], expect: miss}
  - {name: optional-in-text, args: [k, --environment, optional_in_text], expect: found}
  - {name: objects-use-each-other, args: [k, --environment, objects_use_each_other], expect: found}
  - {name: swapped, args: [k, --environment, swapped], expect: found}
  - {name: through-an-alias, args: [k, --environment, through_an_alias], expect: error}
  - {name: optional-own-object, args: [k, --environment, optional_own_object], expect: found}
