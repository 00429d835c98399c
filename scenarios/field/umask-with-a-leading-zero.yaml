format: 1
about: Unquoted numbers with a leading zero are octal, unless a digit rules that out.
files:
  data/common.yaml: |
    masks: {bare: 077, quoted: "077", dir: 0750, sticky: 1777, not_octal: 089, modern: 0o750}
    line: "umask %{lookup('masks.bare')}"
queries:
  - {name: masks, args: [masks], expect: found}
  - {name: line, args: [line], expect: found}
  - {name: masks-bare-type-String, args: [masks.bare, --type, String], expect: error}
  - {name: masks-quoted-type-Integer, args: [masks.quoted, --type, Integer], expect: error}
