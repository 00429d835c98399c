format: 1
about: The unique strategy flattens every level into one array without repeats; first takes one level.
files:
  data/nodes/web01.example.com.yaml: |
    arrays: [a, b]
    scalars: a
    scalar-and-array: a
    nested: [[a, [b]]]
    numbers-keep-their-type: [1]
    booleans: true
    hashes-inside: [{a: 1, b: 2}]
    hash-on-top: {a: 1}
    hash-below: [a]
    null-on-top: ~
    null-below: [a]
    null-inside: [~, a]
    empty-arrays: []
    interpolated-first: ["%{hostname}"]
    first-takes-the-top: [a]
    first-takes-null: ~
    first-skips-a-broken-value: a
    unique-meets-a-broken-value: a
  data/os/Debian.yaml: |
    arrays: [b, c]
    scalars: b
    one-scalar: a
    numbers-keep-their-type: [1.0]
    booleans: false
    hashes-inside: [{b: 2, a: 1}]
    empty-arrays: []
    first-takes-the-top: [b]
    first-takes-null: a
  data/common.yaml: |
    arrays: [c, d]
    scalars: a
    scalar-and-array: [b, a]
    one-array-with-repeats: [a, a, [b]]
    nested: [[b], c]
    numbers-keep-their-type: ["1", 1]
    booleans: true
    hashes-inside: [{a: 2}]
    one-hash: {a: 1}
    hash-on-top: [b]
    hash-below: {b: 1}
    null-on-top: [a]
    null-below: ~
    only-null: ~
    null-inside: [~]
    empty-arrays: []
    interpolated-first: [web01]
    first-takes-the-top: [c]
    first-takes-null: b
    first-skips-a-broken-value: "%{nope('x')}"
    unique-meets-a-broken-value: "%{nope('x')}"
args: [--merge, unique]
queries:
  - {name: arrays, args: [arrays], expect: found}
  - {name: scalars, args: [scalars], expect: found}
  - {name: scalar-and-array, args: [scalar-and-array], expect: found}
  - {name: one-scalar, args: [one-scalar], expect: found}
  - {name: one-array-with-repeats, args: [one-array-with-repeats], expect: found}
  - {name: nested, args: [nested], expect: found}
  - {name: numbers-keep-their-type, args: [numbers-keep-their-type], expect: found}
  - {name: booleans, args: [booleans], expect: found}
  - {name: hashes-inside, args: [hashes-inside], expect: found}
  - {name: one-hash, args: [one-hash], expect: found}
  - {name: hash-on-top, args: [hash-on-top], expect: found}
  - {name: hash-below, args: [hash-below], expect: error}
  - {name: null-on-top, args: [null-on-top], expect: found}
  - {name: null-below, args: [null-below], expect: error}
  - {name: only-null, args: [only-null], expect: found}
  - {name: null-inside, args: [null-inside], expect: found}
  - {name: empty-arrays, args: [empty-arrays], expect: found}
  - {name: interpolated-first, args: [interpolated-first], expect: found}
  - {name: first-takes-the-top, args: [first-takes-the-top, --merge, first], expect: found}
  - {name: first-takes-null, args: [first-takes-null, --merge, first], expect: found}
  - {name: first-skips-a-broken-value, args: [first-skips-a-broken-value, --merge, first], expect: found}
  - {name: unique-meets-a-broken-value, args: [unique-meets-a-broken-value], expect: error}
