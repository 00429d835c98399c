format: 1
about: Levels that name no function, with no defaults, with defaults that give only a datadir, and with empty defaults.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: c, path: common.yaml}
  datadir.yaml: |
    version: 5
    defaults: {datadir: data}
    hierarchy:
      - {name: c, path: common.yaml}
  empty.yaml: |
    version: 5
    defaults: {}
    hierarchy:
      - {name: c, path: common.yaml}
  json.yaml: |
    version: 5
    hierarchy:
      - {name: c, path: common.json}
  data/common.json: |
    k: read-as-yaml
  data/common.yaml: |
    k: v
queries:
  - {name: k-config-hiera-strict-error, args: [k, --hiera_config, <root>/hiera.yaml, --strict, error], expect: found}
  - {name: k-config-hiera-strict-warning, args: [k, --hiera_config, <root>/hiera.yaml, --strict, warning], expect: found}
  - {name: k-config-datadir-strict-error, args: [k, --hiera_config, <root>/datadir.yaml, --strict, error], expect: error}
  - {name: k-config-datadir-strict-warning, args: [k, --hiera_config, <root>/datadir.yaml, --strict, warning], expect: error}
  - {name: k-config-empty-strict-error, args: [k, --hiera_config, <root>/empty.yaml, --strict, error], expect: error}
  - {name: k-config-empty-strict-warning, args: [k, --hiera_config, <root>/empty.yaml, --strict, warning], expect: error}
  - {name: k-config-json-strict-error, args: [k, --hiera_config, <root>/json.yaml, --strict, error], expect: found}
  - {name: k-config-json-strict-warning, args: [k, --hiera_config, <root>/json.yaml, --strict, warning], expect: found}
