format: 1
about: A facts file with no facts, and one with only some of the four name facts.
deviation: facts-from-file-only
files:
  data/common.yaml: |
    k: v
  none.yaml: |
    {}
  blank.yaml: ''
  partial.yaml: |
    hostname: web01
queries:
  - {name: k-facts-none, args: [k, --facts, <root>/none.yaml], expect: error}
  - {name: k-facts-blank, args: [k, --facts, <root>/blank.yaml], expect: error}
  - {name: k-facts-partial, args: [k, --facts, <root>/partial.yaml], expect: error}
