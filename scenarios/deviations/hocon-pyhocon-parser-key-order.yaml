format: 1
about: The order of an object's keys, written once and in two parts.
deviation: hocon-pyhocon-parser
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: only, path: "common.conf", data_hash: hocon_data}
  data/common.conf: |
    k { z = 1, a = 2, m = 3 }
    j { z = 1, a = 2 }
    j { m = 3, b = 4 }
    d.z = 1
    d.a = 2
    d.m = 3
queries:
  - {name: k, args: [k], expect: found}
  - {name: j, args: [j], expect: found}
  - {name: d, args: [d], expect: found}
