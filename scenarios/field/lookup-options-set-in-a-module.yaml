format: 1
about: A module sets the merge for its own keys, by name and by pattern; the global data overrides one.
files:
  environments/production/modules/motd/hiera.yaml: |
    version: 5
    hierarchy:
      - {name: only, path: "common.yaml", data_hash: yaml_data}
  environments/production/modules/motd/data/common.yaml: |
    lookup_options:
      motd::lines: {merge: unique}
      "^motd::opt_": {merge: deep}
    motd::lines: [module]
    motd::opt_a: {module: 1}
    motd::opt_b: {module: 1}
  data/common.yaml: |
    lookup_options:
      motd::opt_b: {merge: first}
    motd::lines: [site]
    motd::opt_a: {site: 1}
    motd::opt_b: {site: 1}
queries:
  - {name: motd-lines, args: ['motd::lines'], expect: found}
  - {name: motd-opt_a, args: ['motd::opt_a'], expect: found}
  - {name: motd-opt_b, args: ['motd::opt_b'], expect: found}
  - {name: motd-lines-merge-first, args: ['motd::lines', --merge, first], expect: found}
