format: 1
about: A HOCON file() include with a wildcard, beside one without.
deviation: hocon-include-glob
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: only, path: "common.conf", data_hash: hocon_data}
  data/common.conf: |
    include file("parts/*.conf")
    include file("exact.conf")
    own = 1
  parts/a.conf: |
    globbed = 2
  exact.conf: |
    exact = 3
queries:
  - {name: own, args: [own], expect: found}
  - {name: globbed, args: [globbed], expect: miss}
  - {name: exact, args: [exact], expect: found}
