format: 1
about: A YAML data file with no keys at its top (marker), above a level that has the key.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: top, path: top.yaml, data_hash: yaml_data}
      - {name: common, path: common.yaml}
  data/top.yaml: |
    ---
  data/common.yaml: |
    k: v
queries:
  - {name: k, args: [k], expect: found}
  - {name: k-strict-warning, args: [k, --strict, warning], expect: found}
