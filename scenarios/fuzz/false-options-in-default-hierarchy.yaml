format: 1
about: A key's lookup_options of `false` count as none, except in a default hierarchy, where they fail the lookup.
files:
  modules/m/hiera.yaml: |
    version: 5
    hierarchy: [{name: common, path: common.yaml}]
    default_hierarchy: [{name: defaults, path: defaults.yaml}]
  modules/m/data/common.yaml: |
    lookup_options: {m::ordinary: false}
    m::ordinary: 1
    m::found-earlier: 2
  modules/m/data/defaults.yaml: |
    lookup_options: {m::default: false, m::found-earlier: false, m::absent: false, m::none: null}
    m::default: 3
    m::none: 4
queries:
  - {name: ordinary-hierarchy, args: [m::ordinary], expect: found}
  - {name: default-hierarchy, args: [m::default], expect: error}
  - {name: never-reached, args: [m::found-earlier], expect: found}
  - {name: absent-key, args: [m::absent], expect: error}
  - {name: undef, args: [m::none], expect: found}
