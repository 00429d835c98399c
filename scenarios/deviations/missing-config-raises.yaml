format: 1
about: A named hiera.yaml that does not exist, with and without data beside it.
files:
  sub/data/common.yaml: |
    k: beside-the-missing-config
  environments/production/hiera.yaml: |
    version: 5
    hierarchy:
      - {name: only, path: "common.yaml", data_hash: yaml_data}
  environments/production/data/common.yaml: |
    e: from-environment
queries:
  - {name: k-config-sub-hiera, args: [k, --hiera_config, <root>/sub/hiera.yaml], expect: found}
  - {name: e-config-sub-hiera, args: [e, --hiera_config, <root>/sub/hiera.yaml], expect: found}
  - {name: k-config-nowhere-hiera-default-fallback, args: [k, --hiera_config, <root>/nowhere/hiera.yaml, --default, fallback], expect: found}
