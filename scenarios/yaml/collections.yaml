format: 1
about: Block and flow collections mix freely.
files:
  data/common.yaml: |
    unindented-list:
    - a
    - b
    compact-nesting:
      - - a
        - b
      - c: 1
        d: 2
    empty: [[], {}]
    trailing-commas: [a, {b: 1,},]
    pair-in-a-list: [a: 1, b]
    flow-over-lines: [
      a, # comment
      b
      ]
    no-space-after-colon: {"a":1, b:2}
    commas-split-numbers: [1,000]
    url-in-flow: [http://example.com/?a=1]
    explicit-key:
      ? a
      : 1
      ? b
queries:
  - {name: unindented-list, args: [unindented-list], expect: found}
  - {name: compact-nesting, args: [compact-nesting], expect: found}
  - {name: empty, args: [empty], expect: found}
  - {name: trailing-commas, args: [trailing-commas], expect: found}
  - {name: pair-in-a-list, args: [pair-in-a-list], expect: found}
  - {name: flow-over-lines, args: [flow-over-lines], expect: found}
  - {name: no-space-after-colon, args: [no-space-after-colon], expect: found}
  - {name: commas-split-numbers, args: [commas-split-numbers], expect: found}
  - {name: url-in-flow, args: [url-in-flow], expect: found}
  - {name: explicit-key, args: [explicit-key], expect: found}
