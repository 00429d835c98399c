format: 1
about: A Sensitive value in each output format.
files:
  data/common.yaml: |
    lookup_options:
      k: {convert_to: Sensitive}
    k: not-a-real-secret
queries:
  - {name: k-as-yaml, args: [k, --render-as, yaml], expect: found}
  - {name: k-as-json, args: [k, --render-as, json], expect: found}
  - {name: k-as-s, args: [k, --render-as, s], expect: found}
