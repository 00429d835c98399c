format: 1
about: A JSON data file with no keys at its top (object), above a level that has the key.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: top, path: top.json, data_hash: json_data}
      - {name: common, path: common.yaml}
  data/top.json: |
    {}
  data/common.yaml: |
    k: v
queries:
  - {name: k, args: [k], expect: found}
  - {name: k-strict-warning, args: [k, --strict, warning], expect: found}
