format: 1
about: A JSON data file with one Latin-1 byte.
deviation: non-utf8-data
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: only, path: "common.json", data_hash: json_data}
  data/common.json:
    base64: eyJnb29kIjogImZpbmUiLCAiYmFkIjogImNhZukifQo=
queries:
  - {name: good, args: [good], expect: found}
  - {name: bad, args: [bad], expect: error}
  - {name: bad-as-yaml, args: [bad, --render-as, yaml], expect: error}
