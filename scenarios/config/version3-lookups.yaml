format: 1
about: A lookup made from Hiera 3 data stays in the global layer unless the environment has version 5.
files:
  hiera.yaml: "{hierarchy: common, yaml: {datadir: data}}"
  data/common.yaml: |
    own: global
    near: "<%{hiera('own')}>"
    far: "<%{lookup('in_environment')}>"
    of_module: "<%{lookup('ntp::port')}>"
    aliased: "%{alias('in_environment')}"
    empty_fact: "<%{module_name}>"
    lookup_options: {own: {merge: unique}}
  environments/v5/hiera.yaml: "version: 5"
  environments/v5/data/common.yaml: "{in_environment: five, own: five}"
  environments/v4/hiera.yaml: "version: 4"
  environments/v4/data/common.yaml: "{in_environment: four, own: four}"
  modules/ntp/hiera.yaml: "version: 5"
  modules/ntp/data/common.yaml: "ntp::port: 123"
queries:
  - {name: near, args: [near], expect: found}
  - {name: far, args: [far], expect: found}
  - {name: of-module, args: [of_module], expect: found}
  - {name: ntp-port, args: ["ntp::port"], expect: found}
  - {name: empty-fact, args: [empty_fact], expect: found}
  - {name: near-v5, args: [near, --environment, v5], expect: found}
  - {name: far-v5, args: [far, --environment, v5], expect: found}
  - {name: of-module-v5, args: [of_module, --environment, v5], expect: found}
  - {name: aliased-v5, args: [aliased, --environment, v5], expect: found}
  - {name: near-v4, args: [near, --environment, v4], expect: found}
  - {name: far-v4, args: [far, --environment, v4], expect: found}
  - {name: of-module-v4, args: [of_module, --environment, v4], expect: found}
  - {name: aliased-v4, args: [aliased, --environment, v4], expect: found}
  - {name: in-environment-v4, args: [in_environment, --environment, v4], expect: found}
