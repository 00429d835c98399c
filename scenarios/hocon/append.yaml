format: 1
about: Appending with += joins an optional substitution of the key itself and a list of one element.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: one file for each query, datadir: environments, path: "%{environment}/case.conf", data_hash: hocon_data}
      - {name: common, path: common.conf, data_hash: hocon_data}
  data/common.conf: |
    to-list = [1]
    to-list += 2
    to-nothing += 1
    repeated += a
    repeated += b
    repeated += c
    a-list += [1]
    an-object += { a = 1 }
    text += a b
    nested { a = [1], a += 2 }
    across-blocks { a = [1] }
    across-blocks { a += 2 }
    dotted.a.b = [1]
    dotted.a.b += 2
    a-substitution += ${to-list}
    then-replaced += 1
    then-replaced = [2]
    to-a-copy = ${to-list}
    to-a-copy += 3
  environments/alias_after/case.conf: |
    b { x = [1], x += 2 }
    a = ${b}
    k = ${a.x}
  environments/alias_before/case.conf: |
    a = ${b}
    b { x = [1], x += 2 }
    k = ${a.x}
  environments/to_scalar/case.conf: |
    k = 1
    k += 2
  environments/to_null/case.conf: |
    k = null
    k += 2
  environments/to_object/case.conf: |
    k { a = 1 }
    k += 2
  environments/inside_list/case.conf: |
    k = [{ a += 1 }]
  environments/inside_append/case.conf: |
    k += { a += 1 }
  environments/key_with_line_feed/case.conf: |
    k { "a\n" += 1 }
  environments/key_with_control_character/case.conf: |
    k { "a\u0001" { b += 1 } }
  environments/key_with_surrogate/case.conf: |
    k = 1
    "\ud83d" += 1
  environments/to_numbered_object/case.conf: |
    k.0 = a
    k += b
queries:
  - {name: to-list, args: [to-list], expect: found}
  - {name: to-nothing, args: [to-nothing], expect: found}
  - {name: repeated, args: [repeated], expect: found}
  - {name: a-list, args: [a-list], expect: found}
  - {name: an-object, args: [an-object], expect: found}
  - {name: text, args: [text], expect: found}
  - {name: nested, args: [nested], expect: found}
  - {name: across-blocks, args: [across-blocks], expect: found}
  - {name: dotted, args: [dotted], expect: found}
  - {name: a-substitution, args: [a-substitution], expect: found}
  - {name: then-replaced, args: [then-replaced], expect: found}
  - {name: to-a-copy, args: [to-a-copy], expect: found}
  - {name: alias-after, args: [k, --environment, alias_after], expect: found}
  - {name: alias-before, args: [k, --environment, alias_before], expect: found}
  - {name: to-scalar, args: [k, --environment, to_scalar], expect: error}
  - {name: to-null, args: [k, --environment, to_null], expect: error}
  - {name: to-object, args: [k, --environment, to_object], expect: error}
  - {name: inside-list, args: [k, --environment, inside_list], expect: error}
  - {name: inside-append, args: [k, --environment, inside_append], expect: error}
  - {name: key-with-line-feed, args: [k, --environment, key_with_line_feed], expect: found}
  - {name: key-with-control-character, args: [k, --environment, key_with_control_character], expect: error}
  - {name: key-with-surrogate, args: [k, --environment, key_with_surrogate], expect: error}
  - {name: to-numbered-object, args: [k, --environment, to_numbered_object], expect: error}
