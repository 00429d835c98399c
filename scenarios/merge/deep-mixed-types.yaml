format: 1
about: Where the kinds of two values differ, a deep merge mostly takes the higher one.
files:
  data/nodes/web01.example.com.yaml: |
    string-over-hash: {k: text}
    hash-over-string: {k: {a: 1}}
    hash-of-two-over-string: {k: {a: [1, 1], b: [2, 2]}}
    array-over-hash: {k: [a]}
    hash-over-array: {k: {a: 1}}
    empty-hash-over-string: {k: {}}
    empty-hash-over-array: {}
    empty-array-over-string: {k: []}
    null-over-value: {k: ~}
    null-in-a-new-key: {k: ~}
    value-over-null: {k: [a, a]}
    value-over-false: {k: [a, a]}
    false-over-true: {k: false}
    whole-null-on-top: ~
    whole-null-below: {a: 1}
    string-between-hashes: {a: 1}
    string-between-arrays: {k: [a]}
  data/common.yaml: |
    string-over-hash: {k: {a: 1}}
    hash-over-string: {k: text}
    hash-of-two-over-string: {k: text}
    array-over-hash: {k: {b: 1}}
    hash-over-array: {k: [b]}
    empty-hash-over-string: {k: text}
    empty-hash-over-array: [a]
    empty-array-over-string: {k: text}
    null-over-value: {k: 1}
    null-in-a-new-key: {j: 1}
    value-over-null: {k: ~}
    value-over-false: {k: false}
    false-over-true: {k: true}
    whole-null-on-top: {a: 1}
    whole-null-below: ~
    string-between-hashes: {b: 2}
    string-between-arrays: {k: [b]}
  data/os/Debian.yaml: |
    string-between-hashes: text
    string-between-arrays: {k: text}
args: [--merge, deep]
queries:
  - {name: string-over-hash, args: [string-over-hash], expect: found}
  - {name: hash-over-string, args: [hash-over-string], expect: found}
  - {name: hash-of-two-over-string, args: [hash-of-two-over-string], expect: found}
  - {name: array-over-hash, args: [array-over-hash], expect: found}
  - {name: hash-over-array, args: [hash-over-array], expect: found}
  - {name: empty-hash-over-string, args: [empty-hash-over-string], expect: found}
  - {name: empty-hash-over-array, args: [empty-hash-over-array], expect: found}
  - {name: empty-array-over-string, args: [empty-array-over-string], expect: found}
  - {name: null-over-value, args: [null-over-value], expect: found}
  - {name: null-in-a-new-key, args: [null-in-a-new-key], expect: found}
  - {name: value-over-null, args: [value-over-null], expect: found}
  - {name: value-over-false, args: [value-over-false], expect: found}
  - {name: false-over-true, args: [false-over-true], expect: found}
  - {name: whole-null-on-top, args: [whole-null-on-top], expect: found}
  - {name: whole-null-below, args: [whole-null-below], expect: found}
  - {name: string-between-hashes, args: [string-between-hashes], expect: found}
  - {name: string-between-arrays, args: [string-between-arrays], expect: found}
