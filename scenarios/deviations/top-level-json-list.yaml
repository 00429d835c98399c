format: 1
about: A JSON data file with no keys at its top (list), above a level that has the key.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: top, path: top.json, data_hash: json_data}
      - {name: common, path: common.yaml}
  data/top.json: |
    ["a"]
  data/common.yaml: |
    k: v
queries:
  - {name: k, args: [k], expect: error}
  - {name: k-strict-warning, args: [k, --strict, warning], expect: error}
