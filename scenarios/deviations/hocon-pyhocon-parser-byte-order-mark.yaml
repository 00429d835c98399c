format: 1
about: A HOCON file that starts with a byte-order mark.
deviation: hocon-pyhocon-parser
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: only, path: "common.conf", data_hash: hocon_data}
  data/common.conf:
    base64: 77u/Zmlyc3QgPSAxCnNlY29uZCA9IDIK
queries:
  - {name: first, args: [first], expect: miss}
  - {name: second, args: [second], expect: found}
