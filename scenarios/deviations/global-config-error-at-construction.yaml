format: 1
about: The reserved key lookup_options when a layer's config cannot be loaded.
deviation: global-config-error-at-construction
files:
  v4.yaml: |
    version: 4
    datadir: data
    hierarchy:
      - {name: common, backend: yaml}
  bad.yaml: |
    version: 5
    hierarchy: 7
  environments/broken/hiera.yaml: |
    version: 5
    hierarchy: 7
  data/common.yaml: |
    k: v
queries:
  - {name: lookup_options-config-v4, args: [lookup_options, --hiera_config, <root>/v4.yaml], expect: miss}
  - {name: k-config-v4, args: [k, --hiera_config, <root>/v4.yaml], expect: error}
  - {name: lookup_options-config-bad, args: [lookup_options, --hiera_config, <root>/bad.yaml], expect: miss}
  - {name: k-config-bad, args: [k, --hiera_config, <root>/bad.yaml], expect: error}
  - {name: lookup_options-environment-broken, args: [lookup_options, --environment, broken], expect: miss}
  - {name: k-environment-broken, args: [k, --environment, broken], expect: error}
