format: 1
about: Names and values in lookup_options are interpolated, and a lookup made there sees no options.
files:
  data/os/Debian.yaml: |
    web01_list: [high]
    by_lookup: [high]
    by_alias: {a: [high]}
    strategy: unique
  data/common.yaml: |
    lookup_options:
      "%{hostname}_list": {merge: unique}
      by_lookup: {merge: "%{lookup('strategy')}"}
      by_alias: "%{alias('shared')}"
      strategy: {merge: unique}
    strategy: first
    shared: {merge: deep}
    web01_list: [low]
    by_lookup: [low]
    by_alias: {a: [low]}
queries:
  - {name: web01-list, args: [web01_list], expect: found}
  - {name: by-lookup, args: [by_lookup], expect: found}
  - {name: by-alias, args: [by_alias], expect: found}
  - {name: strategy, args: [strategy], expect: found}
