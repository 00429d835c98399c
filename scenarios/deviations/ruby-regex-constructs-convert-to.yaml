format: 1
about: A Unicode property inside a convert_to type.
deviation: ruby-regex-constructs
files:
  data/common.yaml: |
    lookup_options:
      '^k': {convert_to: 'Array[Pattern[/\A\p{Upper}\z/]]'}
    k1: [É]
    k2: [é]
queries:
  - {name: k1, args: [k1], expect: found}
  - {name: k2, args: [k2], expect: error}
