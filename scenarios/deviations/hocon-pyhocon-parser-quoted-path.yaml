format: 1
about: A path made of quoted parts, and a quoted key with a dot.
deviation: hocon-pyhocon-parser
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: only, path: "common.conf", data_hash: hocon_data}
  data/common.conf: |
    "x"."y" = 4
    h { "a.b" = 1 }
queries:
  - {name: x, args: [x], expect: found}
  - {name: h, args: [h], expect: found}
