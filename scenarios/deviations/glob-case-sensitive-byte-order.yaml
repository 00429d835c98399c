format: 1
about: Glob matches are case-sensitive and sorted by byte.
deviation: glob-case-sensitive-byte-order
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: only, glob: "*.yaml", data_hash: yaml_data}
  data/a.yaml: |
    k: ["a.yaml"]
  data/B.yaml: |
    k: ["B.yaml"]
  data/_c.yaml: |
    k: ["_c.yaml"]
  data/10.yaml: |
    k: ["10.yaml"]
  data/9.yaml: |
    k: ["9.yaml"]
  data/é.yaml: |
    k: ["é.yaml"]
  data/z.yaml: |
    k: ["z.yaml"]
  data/upper.YAML: |
    k: ["upper.YAML"]
queries:
  - {name: k-merge-unique, args: [k, --merge, unique], expect: found}
  - {name: k, args: [k], expect: found}
