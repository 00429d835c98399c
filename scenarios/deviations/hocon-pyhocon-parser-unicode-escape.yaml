format: 1
about: A valid unicode escape, and null inside a concatenation.
deviation: hocon-pyhocon-parser
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: only, path: "common.conf", data_hash: hocon_data}
  data/common.conf: |
    k = "caf\u00e9"
    n = a null b
queries:
  - {name: k, args: [k], expect: found}
  - {name: n, args: [n], expect: found}
