format: 1
about: An unknown function, a version 4 global config, and the explanation of a relative version 3 datadir.
deviation: error-message-text
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: only, path: "common.yaml", data_hash: nosuch_data}
  v4.yaml: |
    version: 4
    datadir: data
    hierarchy:
      - {name: common, backend: yaml}
  v3.yaml: |
    :backends: [yaml]
    :yaml:
      :datadir: data
    :hierarchy: [common]
  data/common.yaml: |
    k: v
queries:
  - {name: unknown-function, args: [k], expect: error,
     puppet: {contains: 'named ''nosuch_data'' (file: <root>/hiera.yaml)'}, ours: {outcome: error, contains: '''nosuch_data''; known: '}}
  - {name: version-4-in-the-global-layer, args: [k, --hiera_config, <root>/v4.yaml], expect: error,
     puppet: {contains: 'global layer (file: <root>/v4.yaml)'}, ours: {outcome: error, contains: '<root>/v4.yaml: hiera.yaml version 4 cannot'}}
  - {name: relative-version-3-datadir, args: [k, --hiera_config, <root>/v3.yaml, --explain, --render-as, s], expect: found}
