format: 1
about: Version 5 configs with two type mismatches, a repeated level name and two location keys.
deviation: schema-error-line-suffix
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
  - {name: two-mismatches, args: [k], expect: error,
     puppet: {contains: 'entry ''path'' expects a String value, got Integer'}, ours: {outcome: error, contains: 'got Integer (line: 4); unrecognized key ''hierarchy[1].bogus'' (line: 6)'}}
  - {name: k-config-twice, args: [k, --hiera_config, <root>/twice.yaml], expect: error}
  - {name: two-locations, args: [k, --hiera_config, <root>/both.yaml], expect: error,
     puppet: {contains: '(file: <root>/both.yaml)'}, ours: {outcome: error, contains: '<root>/both.yaml:5:'}}
