format: 1
about: A symbol or `default` in place of a key's options means none, and a null strategy is an error.
files:
  data/common.yaml: |
    lookup_options:
      as_default: :default
      as_undef: :undef
      null_strategy: {merge: {strategy: ~}}
      default_strategy:
        merge: :default
    as_default: 1
    as_undef: 2
    null_strategy: 3
    default_strategy: 4
queries:
  - {name: as-default, expect: found, args: [as_default]}
  - {name: as-undef, expect: found, args: [as_undef]}
  - {name: null-strategy, expect: error, args: [null_strategy]}
  - {name: default-strategy, expect: found, args: [default_strategy]}
