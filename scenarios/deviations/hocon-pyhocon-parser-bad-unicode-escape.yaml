format: 1
about: A unicode escape with digits that are not hexadecimal.
deviation: hocon-pyhocon-parser
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: only, path: "common.conf", data_hash: hocon_data}
  data/common.conf: |
    k = "a\uZZZZb"
    half = "a\u41ZZb"
queries:
  - {name: k, args: [k], expect: found}
  - {name: half, args: [half], expect: found}
