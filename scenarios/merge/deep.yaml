format: 1
about: The deep strategy joins hashes at every depth and makes unions of arrays, lowest level first.
files:
  data/nodes/web01.example.com.yaml: |
    nested: {a: {x: 1}}
    arrays: [a, b]
    arrays-inside: {l: [1, 2]}
    arrays-are-not-flattened: [[a]]
    hashes-in-arrays: [{a: 1}]
    scalars: a
    repeats-in-a-new-key: {new: [a, a, b]}
    key-order: {c: 1, a: 1}
    number-types: [1, 2.0]
    empty-containers: {a: {}, b: []}
    sorted: [b, d]
    sorted-numbers: {l: [10, 2.5]}
    sorted-arrays: [[b], [a, z]]
    sorted-in-a-new-key: {new: [b, a]}
    one-level-is-not-sorted: [b, a]
    sorting-mixed-types: [1]
    sorting-hashes: [{a: 1}]
    by-position: [{a: 1}, {b: 1}]
    by-position-longer-below: [{a: 1}]
    by-position-needs-only-hashes: [{a: 1}, x]
    by-position-nested: {l: [{m: [{a: 1}]}]}
    by-position-empty: []
  data/os/Debian.yaml: |
    nested: {a: {y: 2}}
    arrays: [c]
    scalars: b
    key-order: {d: 1}
    by-position-nested: {l: [{n: 1}]}
  data/common.yaml: |
    nested: {a: {x: 0, z: 3}, b: 4}
    arrays: [b, d]
    arrays-inside: {l: [2, 3, 3]}
    arrays-are-not-flattened: [[a], [b], a]
    hashes-in-arrays: [{b: 2}, {a: 1}]
    scalars: c
    repeats-in-a-new-key: {old: [c, c]}
    repeats-in-one-level: {l: [a, a]}
    key-order: {b: 1, a: 0}
    number-types: [1.0, 2.0]
    empty-containers: {a: {x: 1}, b: [y]}
    sorted: [c, a]
    sorted-numbers: {l: [3]}
    sorted-arrays: [[a]]
    sorted-in-a-new-key: {old: [d, c]}
    sorting-mixed-types: [a]
    sorting-hashes: [{b: 1}]
    by-position: [{a: 0, c: 0}]
    by-position-longer-below: [{b: 0}, {c: 0}]
    by-position-needs-only-hashes: [{b: 0}]
    by-position-nested: {l: [{m: [{b: 2}]}]}
    by-position-empty: [{a: 1}]
args: [--merge, deep]
queries:
  - {name: nested, args: [nested], expect: found}
  - {name: arrays, args: [arrays], expect: found}
  - {name: arrays-inside, args: [arrays-inside], expect: found}
  - {name: arrays-are-not-flattened, args: [arrays-are-not-flattened], expect: found}
  - {name: hashes-in-arrays, args: [hashes-in-arrays], expect: found}
  - {name: scalars, args: [scalars], expect: found}
  - {name: repeats-in-a-new-key, args: [repeats-in-a-new-key], expect: found}
  - {name: repeats-in-one-level, args: [repeats-in-one-level], expect: found}
  - {name: key-order, args: [key-order], expect: found}
  - {name: number-types, args: [number-types], expect: found}
  - {name: empty-containers, args: [empty-containers], expect: found}
  - {name: sorted, args: [sorted, --sort-merged-arrays], expect: found}
  - {name: sorted-numbers, args: [sorted-numbers, --sort-merged-arrays], expect: found}
  - {name: sorted-arrays, args: [sorted-arrays, --sort-merged-arrays], expect: found}
  - {name: sorted-in-a-new-key, args: [sorted-in-a-new-key, --sort-merged-arrays], expect: found}
  - {name: one-level-is-not-sorted, args: [one-level-is-not-sorted, --sort-merged-arrays], expect: found}
  - {name: sorting-mixed-types, args: [sorting-mixed-types, --sort-merged-arrays], expect: error}
  - {name: sorting-hashes, args: [sorting-hashes, --sort-merged-arrays], expect: error}
  - {name: by-position, args: [by-position, --merge-hash-arrays], expect: found}
  - {name: by-position-longer-below, args: [by-position-longer-below, --merge-hash-arrays], expect: found}
  - {name: by-position-needs-only-hashes, args: [by-position-needs-only-hashes, --merge-hash-arrays], expect: found}
  - {name: by-position-nested, args: [by-position-nested, --merge-hash-arrays], expect: found}
  - {name: by-position-empty, args: [by-position-empty, --merge-hash-arrays], expect: found}
