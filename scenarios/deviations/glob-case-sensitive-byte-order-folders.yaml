format: 1
about: A recursive glob over folders whose names sort around the slash.
deviation: glob-case-sensitive-byte-order
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: only, glob: "**/*.yaml", data_hash: yaml_data}
  data/a.yaml: |
    k: ["a.yaml"]
  data/a/x.yaml: |
    k: ["a/x.yaml"]
  data/a-b/x.yaml: |
    k: ["a-b/x.yaml"]
  data/a-b.yaml: |
    k: ["a-b.yaml"]
  data/b.yaml: |
    k: ["b.yaml"]
queries:
  - {name: k-merge-unique, args: [k, --merge, unique], expect: found}
