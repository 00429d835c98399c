format: 1
about: A version 5 level names a Hiera 3 backend that is not installed (recorded with the Hiera 3.12 gem present).
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: old, hiera3_backend: nosuch, path: common}
      - {name: common, path: common.yaml}
  data/common.yaml: |
    k: v
  data/common: |
    k: hidden
  data/common.nosuch: |
    k: hidden
queries:
  - {name: k, args: [k], expect: found}
  - {name: absent, args: [absent], expect: miss}
  - {name: absent-default-fallback, args: [absent, --default, fallback], expect: found}
