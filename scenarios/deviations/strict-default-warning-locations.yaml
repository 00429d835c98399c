format: 1
about: An undefined variable in a location of a version 5, 3 and 4 config.
deviation: strict-default-warning
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: a, path: "%{nosuch}.yaml"}
      - {name: c, path: common.yaml}
  v3.yaml: |
    :backends: [yaml]
    :yaml:
      :datadir: data
    :hierarchy: ["%{nosuch}", common]
  data/common.yaml: |
    k: v
  environments/four/hiera.yaml: |
    version: 4
    datadir: data
    hierarchy:
      - {name: a, backend: yaml, path: "x%{nosuch}"}
      - {name: common, backend: yaml}
  environments/four/data/common.yaml: |
    e: four
queries:
  - {name: k, args: [k], expect: found}
  - {name: k-config-v3, args: [k, --hiera_config, <root>/v3.yaml], expect: error}
  - {name: k-config-v3-strict-warning, args: [k, --hiera_config, <root>/v3.yaml, --strict, warning], expect: found}
  - {name: e-environment-four, args: [e, --environment, four], expect: error}
  - {name: e-environment-four-strict-warning, args: [e, --environment, four, --strict, warning], expect: found}
