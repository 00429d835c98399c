format: 1
about: Of two faults in a hierarchy, Puppet reports the one in the higher entry.
files:
  facts.yaml: |
    role: web
  three/hiera.yaml: |
    backends: [yaml, yaml]
    yaml: {datadir: "%{role.x}"}
  path-first/hiera.yaml: |
    version: 5
    hierarchy:
      - {name: a, path: "%{role.x}.yaml"}
      - {name: a, path: common.yaml}
  name-first/hiera.yaml: |
    version: 5
    hierarchy:
      - {name: a, path: common.yaml}
      - {name: a, path: "%{role.x}.yaml"}
  modules/path_first/hiera.yaml: |
    version: 4
    hierarchy:
      - {name: "%{role.x}", backend: yaml}
      - {name: b, backend: toml}
  modules/backend_first/hiera.yaml: |
    version: 4
    hierarchy:
      - {name: b, backend: toml}
      - {name: "%{role.x}", backend: yaml}
queries:
  - {name: section-above-repeated-backend, args: [--hiera_config, <root>/three/hiera.yaml, k], expect: error}
  - {name: path-above-repeated-name, args: [--hiera_config, <root>/path-first/hiera.yaml, k], expect: error}
  - {name: path-of-repeated-name, args: [--hiera_config, <root>/name-first/hiera.yaml, k], expect: error}
  - {name: path-above-unknown-backend, args: ["path_first::k"], expect: error}
  - {name: path-below-unknown-backend, args: ["backend_first::k"], expect: error}
