format: 1
about: A facts file is typed as data is, but may hold no symbol, and its byte-order mark is skipped.
files:
  data/common.yaml: |
    k: "%{value}"
  facts/octal.yaml: "value: 010\n"
  facts/alias.yaml: |
    a: &a [yes]
    value: *a
  facts/symbol.yaml: "value: :a\n"
  facts/tagged-symbol.yaml: "value: !ruby/symbol a\n"
  facts/date.yaml: "value: 2024-01-01\n"
  facts/byte-order-mark.yaml: {base64: '77u/LS0tCmE6IDEKdmFsdWU6IDIK'}
queries:
  - {name: octal, args: [k, --facts, facts/octal.yaml], expect: found}
  - {name: alias, args: [k, --facts, facts/alias.yaml], expect: found}
  - {name: symbol, args: [k, --facts, facts/symbol.yaml], expect: error}
  - {name: tagged-symbol, args: [k, --facts, facts/tagged-symbol.yaml], expect: error}
  - {name: date, args: [k, --facts, facts/date.yaml], expect: error}
  - {name: byte-order-mark, args: [k, --facts, facts/byte-order-mark.yaml], expect: found}
