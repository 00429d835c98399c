format: 1
about: A list tagged omap is a hash of the first and last node of each element.
files:
  data/common.yaml: |
    pairs: !!omap [b: 1, a: 2]
    local-tag: !omap [a: 1]
    repeated-key: !!omap [a: 1, b: 2, a: 3]
    two-pairs-in-an-element: !!omap [{a: 1, b: 2}]
    list-elements: !!omap [[a, b, c], [d]]
    empty: !!omap []
queries:
  - {name: pairs, args: [pairs], expect: found}
  - {name: local-tag, args: [local-tag], expect: found}
  - {name: repeated-key, args: [repeated-key], expect: found}
  - {name: two-pairs-in-an-element, args: [two-pairs-in-an-element], expect: found}
  - {name: list-elements, args: [list-elements], expect: found}
  - {name: empty, args: [empty], expect: found}
