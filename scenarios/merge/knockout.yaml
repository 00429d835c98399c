format: 1
about: A higher level removes an array element, or blanks a string, by giving it the knockout prefix.
files:
  data/nodes/web01.example.com.yaml: |
    element: [--a, c]
    absent-element: [--z]
    two-in-a-row: [--a, --b, --c]
    whole-array: [--]
    whole-array-then-add: [--, c]
    value: {k: --}
    prefixed-value: {k: --text}
    hash-value: {k: --}
    array-value: {k: --}
    key-is-kept: {--k: 1}
    number-is-not-text: [--1]
    on-the-lowest-level: [a]
    only-level: [--a, b]
    skips-a-level: [--a]
    from-the-middle: [c]
    restored-above: [a]
    top-level-string: --text
    second-line: {k: "a\n--b"}
    array-over-string: {k: [--a, b]}
    sorted: [z, --a]
    pattern-prefix: [xa, yb]
    empty-prefix: [a]
    malformed-prefix: [a]
  data/common.yaml: |
    element: [a, b]
    absent-element: [a]
    two-in-a-row: [a, b, c, d]
    whole-array: [a, b]
    whole-array-then-add: [a, b]
    value: {k: text}
    prefixed-value: {k: text}
    hash-value: {k: {a: 1}}
    array-value: {k: [a]}
    key-is-kept: {k: 1}
    number-is-not-text: [1, "1"]
    on-the-lowest-level: [--a, b]
    skips-a-level: [a]
    from-the-middle: [a, b]
    restored-above: [a]
    top-level-string: other
    second-line: {k: c}
    array-over-string: {k: text}
    sorted: [m, a]
    pattern-prefix: [a, b, c]
    empty-prefix: [b]
    malformed-prefix: [b]
  data/os/Debian.yaml: |
    skips-a-level: [b]
    from-the-middle: [--a]
    restored-above: [--a]
args: [--merge, deep, --knock-out-prefix=--]
queries:
  - {name: element, args: [element], expect: found}
  - {name: absent-element, args: [absent-element], expect: found}
  - {name: two-in-a-row, args: [two-in-a-row], expect: found}
  - {name: whole-array, args: [whole-array], expect: found}
  - {name: whole-array-then-add, args: [whole-array-then-add], expect: found}
  - {name: value, args: [value], expect: found}
  - {name: prefixed-value, args: [prefixed-value], expect: found}
  - {name: hash-value, args: [hash-value], expect: found}
  - {name: array-value, args: [array-value], expect: found}
  - {name: key-is-kept, args: [key-is-kept], expect: found}
  - {name: number-is-not-text, args: [number-is-not-text], expect: found}
  - {name: on-the-lowest-level, args: [on-the-lowest-level], expect: found}
  - {name: only-level, args: [only-level], expect: found}
  - {name: skips-a-level, args: [skips-a-level], expect: found}
  - {name: from-the-middle, args: [from-the-middle], expect: found}
  - {name: restored-above, args: [restored-above], expect: found}
  - {name: top-level-string, args: [top-level-string], expect: found}
  - {name: second-line, args: [second-line], expect: found}
  - {name: array-over-string, args: [array-over-string], expect: found}
  - {name: sorted, args: [sorted, --sort-merged-arrays], expect: found}
  - {name: pattern-prefix, args: [pattern-prefix, "--knock-out-prefix=[xy]"], expect: found}
  - {name: empty-prefix, args: [empty-prefix, --knock-out-prefix=], expect: error}
  - {name: malformed-prefix, args: [malformed-prefix, "--knock-out-prefix=("], expect: error}
