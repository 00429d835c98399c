format: 1
about: A literal glob segment in the wrong case, on a case-sensitive filesystem.
deviation: glob-case-folded-spelling
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: only, glob: "Sub/c.yaml", data_hash: yaml_data}
  data/sub/c.yaml: |
    k: v
queries:
  - {name: k, args: [k], expect: miss}
