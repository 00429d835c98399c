format: 1
about: A backslash-slash escape.
deviation: hocon-pyhocon-parser
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: only, path: "common.conf", data_hash: hocon_data}
  data/common.conf: |
    k = "a\/b"
queries:
  - {name: k, args: [k], expect: found}
