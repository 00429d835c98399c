format: 1
about: A named hiera.yaml that does not exist, with and without data beside it.
deviation: missing-config-raises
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
  - {name: data-beside-it, args: [k, --hiera_config, <root>/sub/hiera.yaml], expect: found,
     puppet: {output: '"beside-the-missing-config"'}, ours: {outcome: error, contains: '<root>/sub/hiera.yaml'}}
  - {name: data-in-the-environment, args: [e, --hiera_config, <root>/sub/hiera.yaml], expect: found,
     puppet: {output: '"from-environment"'}, ours: {outcome: error, contains: '<root>/sub/hiera.yaml'}}
  - {name: with-a-default, args: [k, --hiera_config, <root>/nowhere/hiera.yaml, --default, fallback], expect: found,
     puppet: {output: '"fallback"'}, ours: {outcome: error, contains: '<root>/nowhere/hiera.yaml'}}
