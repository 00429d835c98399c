format: 1
about: A module's default hierarchy answers only when every layer misses, with a merge of its own.
files:
  data/common.yaml: "{ntp::global: [global], lookup_options: {ntp::converted: {convert_to: Array}, ntp::outer: {merge: unique}}}"
  modules/ntp/hiera.yaml: |
    version: 5
    hierarchy: [{name: main, path: main.yaml}]
    default_hierarchy:
      - {name: os, path: "%{facts.os.family}.yaml"}
      - {name: all, path: defaults.yaml}
  modules/ntp/data/main.yaml: "{ntp::main: [main], ntp::nothing: ~, ntp::partial: {a: 1}}"
  modules/ntp/data/Debian.yaml: "{ntp::list: [os], ntp::merged: [os], ntp::outer: [os]}"
  modules/ntp/data/defaults.yaml: |
    lookup_options: {ntp::merged: {merge: unique}, ntp::inner: {convert_to: Array}}
    ntp::global: [default]
    ntp::main: [default]
    ntp::nothing: default
    ntp::list: [default]
    ntp::merged: [default]
    ntp::outer: [default]
    ntp::partial: {b: 2}
    ntp::converted: 1
    ntp::inner: 1
    ntp::calls: "%{lookup('ntp::list')}"
  modules/twice/hiera.yaml: "{version: 5, default_hierarchy: [{name: a, path: a.yaml}, {name: a, path: b.yaml}]}"
  modules/empty/hiera.yaml: "{version: 5, default_hierarchy: []}"
queries:
  - {name: ntp-list, args: ["ntp::list"], expect: found}
  - {name: ntp-merged, args: ["ntp::merged"], expect: found}
  - {name: ntp-outer, args: ["ntp::outer"], expect: found}
  - {name: ntp-nothing, args: ["ntp::nothing"], expect: found}
  - {name: ntp-partial-b, args: ["ntp::partial.b"], expect: found}
  - {name: ntp-converted, args: ["ntp::converted"], expect: found}
  - {name: ntp-inner, args: ["ntp::inner"], expect: found}
  - {name: ntp-calls, args: ["ntp::calls"], expect: found}
  - {name: ntp-global-unique, args: ["ntp::global", --merge, unique], expect: found}
  - {name: ntp-main-unique, args: ["ntp::main", --merge, unique], expect: found}
  - {name: ntp-list-unique, args: ["ntp::list", --merge, unique], expect: found}
  - {name: ntp-absent, args: ["ntp::absent"], expect: miss}
  - {name: empty-k, args: ["empty::k"], expect: miss}
  - {name: twice-k, args: ["twice::k"], expect: error}
  - {name: explained, args: ["ntp::merged", --explain, --render-as, s], expect: found}
  - {name: explained-as-json, args: ["ntp::list", --explain], expect: found}
