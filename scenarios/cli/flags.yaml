format: 1
about: Flags are parsed as Puppet parses them, and the deep merge options need the deep strategy.
files:
  data/os/Debian.yaml: "k: [b, --a]"
  data/common.yaml: "{k: [a, c], --odd: 1}"
queries:
  - {name: equals-sign, args: [k, --merge=unique], expect: found}
  - {name: flag-first, args: [--merge, unique, k], expect: found}
  - {name: abbreviation, args: [k, --merge, deep, --sort], expect: found}
  - {name: last-flag-wins, args: [k, --merge, hash, --merge, unique], expect: found}
  - {name: knockout-of-dashes, args: [k, --merge, deep, --knock-out-prefix=--], expect: found}
  - {name: unknown-strategy, args: [k, --merge, all], expect: error}
  - {name: strategy-in-capitals, args: [k, --merge, DEEP], expect: error}
  - {name: knockout-without-deep, args: [k, --knock-out-prefix=x], expect: error}
  - {name: sort-with-unique, args: [k, --merge, unique, --sort-merged-arrays], expect: error}
  - {name: hash-arrays-with-hash, args: [k, --merge, hash, --merge-hash-arrays], expect: error}
  - {name: unknown-flag, args: [k, --everything], expect: error}
  - {name: unknown-format, args: [k, --render-as, xml], expect: error}
  - {name: format-in-capitals, args: [k, --render-as, JSON], expect: found}
  - {name: unknown-strictness, args: [k, --strict, very], expect: error}
  - {name: no-key, args: [--merge, first], expect: error}
  - {name: relative-config, args: [k, --hiera_config, hiera.yaml], expect: found}
  - {name: relative-facts, args: [k, --facts, facts.yaml], expect: found}
  - {name: config-by-setting, args: [k, --hiera_config, "$codedir/hiera.yaml"], expect: found}
