format: 1
about: 1, 1.0 and true as keys of one hash and of hashes that are merged.
deviation: python-equal-hash-keys
files:
  data/nodes/web01.example.com.yaml: |
    m: {1: node}
    b: {1: node}
  data/common.yaml: |
    numbers: {1: a, 1.0: b}
    all: {1: a, 1.0: b, true: c}
    m: {1.0: common}
    b: {true: common}
queries:
  - {name: numbers-as-s, args: [numbers, --render-as, s], expect: found}
  - {name: numbers, args: [numbers], expect: found}
  - {name: all-as-s, args: [all, --render-as, s], expect: error}
  - {name: m-merge-deep-as-s, args: [m, --merge, deep, --render-as, s], expect: found}
  - {name: b-merge-deep-as-s, args: [b, --merge, deep, --render-as, s], expect: error}
