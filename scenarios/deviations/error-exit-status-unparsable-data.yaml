format: 1
about: A data file that is not YAML.
files:
  data/common.yaml: |
    k: [unclosed
queries:
  - {name: k, args: [k], expect: error}
  - {name: k-default-fallback, args: [k, --default, fallback], expect: error}
  - {name: k-explain-as-s, args: [k, --explain, --render-as, s], expect: error}
