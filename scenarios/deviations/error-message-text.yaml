format: 1
about: An unknown function, a version 4 global config, and the explanation of a relative version 3 datadir.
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
  - {name: k, args: [k], expect: error}
  - {name: k-config-v4, args: [k, --hiera_config, <root>/v4.yaml], expect: error}
  - {name: k-config-v3-explain-as-s, args: [k, --hiera_config, <root>/v3.yaml, --explain, --render-as, s], expect: found}
