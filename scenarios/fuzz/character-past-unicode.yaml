format: 1
about: The format %c encodes a code past the end of Unicode in UTF-8's manner, and only JSON refuses the result.
files:
  data/common.yaml: |
    lookup_options: {code: {convert_to: [String, "%c"]}}
    code: 1234567
queries:
  - {name: as-text, args: [code, --render-as, s], expect: found}
  - {name: as-json, args: [code], expect: error}
