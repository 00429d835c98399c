format: 1
about: Version 5 configs with two type mismatches, a repeated level name and two location keys.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - name: a
        path: 7
      - name: b
        bogus: x
  twice.yaml: |
    version: 5
    hierarchy:
      - name: a
        path: x.yaml
      - name: a
        path: y.yaml
  both.yaml: |
    version: 5
    hierarchy:
      - name: a
        path: x.yaml
        glob: y.yaml
  data/common.yaml: |
    k: v
queries:
  - {name: k, args: [k], expect: error}
  - {name: k-config-twice, args: [k, --hiera_config, <root>/twice.yaml], expect: error}
  - {name: k-config-both, args: [k, --hiera_config, <root>/both.yaml], expect: error}
