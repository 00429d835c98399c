format: 1
about: A key set to an object and then to a scalar.
deviation: hocon-pyhocon-parser
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: only, path: "common.conf", data_hash: hocon_data}
  data/common.conf: |
    k { a = 1 }
    k = 5
queries:
  - {name: k, args: [k], expect: found}
