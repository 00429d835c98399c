format: 1
about: Hashes as text (recorded on Ruby 3.3).
deviation: aio-hash-rendering
files:
  data/common.yaml: |
    k: {a: 1}
    nested: {a: [1, "x", null], b: {c: true}}
    text: "%{facts.os.release}"
queries:
  - {name: k-as-s, args: [k, --render-as, s], expect: found}
  - {name: nested-as-s, args: [nested, --render-as, s], expect: found}
  - {name: text, args: [text], expect: found}
