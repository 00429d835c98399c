format: 1
about: A number with a plus sign.
deviation: hocon-pyhocon-parser
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: only, path: "common.conf", data_hash: hocon_data}
  data/common.conf: |
    k = +1
queries:
  - {name: k, args: [k], expect: error}
