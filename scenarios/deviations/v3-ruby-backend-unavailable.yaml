format: 1
about: A version 3 config names a backend that is not installed (recorded with the Hiera 3.12 gem present).
files:
  hiera.yaml: |
    :backends: [nosuch, yaml]
    :yaml:
      :datadir: data
    :hierarchy: [common]
  data/common.yaml: |
    k: v
  data/common.nosuch: |
    k: hidden
queries:
  - {name: k, args: [k], expect: found}
  - {name: absent, args: [absent], expect: miss}
  - {name: absent-default-fallback, args: [absent, --default, fallback], expect: found}
