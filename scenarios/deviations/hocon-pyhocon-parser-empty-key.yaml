format: 1
about: The empty string as a key.
deviation: hocon-pyhocon-parser
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: only, path: "common.conf", data_hash: hocon_data}
  data/common.conf: |
    "" = 2
    k = 1
    h { "" = 2 }
queries:
  - {name: k, args: [k], expect: found}
  - {name: h, args: [h], expect: found}
