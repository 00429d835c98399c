format: 1
about: The hash strategy joins top-level keys, with the lowest level's order and the highest level's values.
files:
  data/nodes/web01.example.com.yaml: |
    disjoint: {a: 1}
    overlap: {b: high, a: high}
    shallow: {a: {x: 1}}
    null-member: {a: ~}
    key-types: {1: a}
    integer-key-inside: {a: 1}
    empty: {}
    one-array: [a]
    string-on-top: text
    array-below: {a: 1}
    null-on-top: ~
    null-below: {a: 1}
    interpolated-keys: {"%{hostname}": high}
  data/os/Debian.yaml: |
    disjoint: {b: 2}
    key-types: {1.0: b}
    empty: {a: 1}
  data/common.yaml: |
    disjoint: {c: 3}
    overlap: {a: low, c: low, b: low}
    shallow: {a: {y: 2}}
    null-member: {a: 1}
    key-types: {"1": c, 1: d}
    integer-key-inside: {b: {1: c}}
    empty: {}
    one-string: text
    string-on-top: {a: 1}
    array-below: [b]
    null-on-top: {a: 1}
    null-below: ~
    interpolated-keys: {web01: low, b: 1}
args: [--merge, hash]
queries:
  - {name: disjoint, args: [disjoint], expect: found}
  - {name: overlap, args: [overlap], expect: found}
  - {name: shallow, args: [shallow], expect: found}
  - {name: null-member, args: [null-member], expect: found}
  - {name: key-types, args: [key-types], expect: error}
  - {name: integer-key-inside, args: [integer-key-inside], expect: error}
  - {name: empty, args: [empty], expect: found}
  - {name: one-string, args: [one-string], expect: found}
  - {name: one-array, args: [one-array], expect: found}
  - {name: string-on-top, args: [string-on-top], expect: error}
  - {name: array-below, args: [array-below], expect: error}
  - {name: null-on-top, args: [null-on-top], expect: error}
  - {name: null-below, args: [null-below], expect: error}
  - {name: interpolated-keys, args: [interpolated-keys], expect: found}
