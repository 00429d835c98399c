format: 1
about: Keys are typed as values are; a repeated key keeps its first place and its last value.
args: [--render-as, s]
files:
  data/common.yaml: |
    integer-and-string: {1: a, "1": b}
    integer-and-float: {1: a, 1.0: b}
    same-integer-in-two-bases: {8: a, 010: b}
    zero-and-negative-zero: {0.0: a, -0.0: b}
    big-integer: {18446744073709551616: a}
    repeated: {a: 1, b: 2, a: 3}
    repeated-hash-is-replaced: {a: {x: 1}, a: {y: 2}}
    repeated-among-many: {a: 1, b: 2, c: 3, d: 4, e: 5, f: 6, g: 7, h: 8, i: 9, j: 10, b: 11}
    empty-string: {"": a}
    boolean: {on: a}
    undef: {~: a}
    array: {[a]: b}
    hash: {{a: 1}: b}
queries:
  - {name: integer-and-string, args: [integer-and-string], expect: found}
  - {name: integer-and-float, args: [integer-and-float], expect: found}
  - {name: same-integer-in-two-bases, args: [same-integer-in-two-bases], expect: found}
  - {name: zero-and-negative-zero, args: [zero-and-negative-zero], expect: found}
  - {name: big-integer, args: [big-integer], expect: found}
  - {name: repeated, args: [repeated], expect: found}
  - {name: repeated-hash-is-replaced, args: [repeated-hash-is-replaced], expect: found}
  - {name: repeated-among-many, args: [repeated-among-many], expect: found}
  - {name: empty-string, args: [empty-string], expect: found}
  - {name: boolean, args: [boolean], expect: error}
  - {name: undef, args: [undef], expect: error}
  - {name: array, args: [array], expect: error}
  - {name: hash, args: [hash], expect: error}
