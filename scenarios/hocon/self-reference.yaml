format: 1
about: A key's substitution of itself sees its earlier values, and even hidden ones must resolve.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: one file for each query, datadir: environments, path: "%{environment}/case.conf", data_hash: hocon_data}
      - {name: common, path: common.conf, data_hash: hocon_data}
  data/common.conf: |
    text = a
    text = ${text}":b"
    text = ${text}":c"
    list = [2]
    list = [1] ${list} [3]
    object { a = 1 }
    object = ${object} { b = 2 }
    own-member { a { b = 1 } }
    own-member = ${own-member.a}
    nested { path = a, path = ${nested.path}b }
    optional-first = ${?optional-first}x
    object-over-substitution = ${object}
    object-over-substitution { c = 3 }
    list-over-scalar = 1
    list-over-scalar = [${text}]
    member-of-pending = ${object-over-substitution.c}
    several-layers { a = 1 }
    several-layers = ${?none}
    several-layers { b = ${text} }
    several-layers = ${several-layers} { c = 3 }
  environments/no_earlier_value/case.conf: |
    k = ${k}
  environments/inside_own_list/case.conf: |
    k = [1]
    k = [${k}]
  environments/inside_own_object/case.conf: |
    k = { a = ${k} }
  environments/hidden_layer_fails/case.conf: |
    a = 1
    k = ${none}
    k = ${a}
queries:
  - {name: text, args: [text], expect: found}
  - {name: list, args: [list], expect: found}
  - {name: object, args: [object], expect: found}
  - {name: own-member, args: [own-member], expect: found}
  - {name: nested, args: [nested], expect: found}
  - {name: optional-first, args: [optional-first], expect: found}
  - {name: object-over-substitution, args: [object-over-substitution], expect: found}
  - {name: list-over-scalar, args: [list-over-scalar], expect: found}
  - {name: member-of-pending, args: [member-of-pending], expect: found}
  - {name: several-layers, args: [several-layers], expect: found}
  - {name: no-earlier-value, args: [k, --environment, no_earlier_value], expect: error}
  - {name: inside-own-list, args: [k, --environment, inside_own_list], expect: error}
  - {name: inside-own-object, args: [k, --environment, inside_own_object], expect: error}
  - {name: hidden-layer-fails, args: [k, --environment, hidden_layer_fails], expect: error}
