format: 1
about: A Sensitive inside an array or hash is redacted.
files:
  data/common.yaml: |
    lookup_options:
      secret: {convert_to: Sensitive}
    secret: not-a-real-secret
    list: ["%{alias('secret')}"]
    hash: {password: "%{alias('secret')}"}
queries:
  - {name: list-as-s, args: [list, --render-as, s], expect: found}
  - {name: list-as-json, args: [list, --render-as, json], expect: found}
  - {name: hash-as-s, args: [hash, --render-as, s], expect: found}
  - {name: hash-as-json, args: [hash, --render-as, json], expect: found}
