format: 1
about: A sops level whose file is absent, and one below the level that answers.
deviation: sops-backend
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: s, path: absent.yaml, data_hash: sops_data}
      - {name: c, path: common.yaml}
  below.yaml: |
    version: 5
    hierarchy:
      - {name: c, path: common.yaml}
      - {name: s, path: secret.yaml, data_hash: sops_data}
  data/common.yaml: |
    k: v
  data/secret.yaml: |
    s: x
queries:
  - {name: k, args: [k], expect: found}
  - {name: below-the-answer, args: [k, --hiera_config, <root>/below.yaml], expect: error,
     puppet: {contains: 'Unable to find ''data_hash'' function'}, ours: {outcome: error, contains: '<root>/data/secret.yaml: cannot decrypt'}}
