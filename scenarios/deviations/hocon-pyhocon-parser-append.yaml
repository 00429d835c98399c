format: 1
about: Appending to a list with +=.
deviation: hocon-pyhocon-parser
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: only, path: "common.conf", data_hash: hocon_data}
  data/common.conf: |
    list = [1]
    list += 2
queries:
  - {name: list, args: [list], expect: found}
