format: 1
about: An alias stands for the node that most recently took its name.
files:
  data/common.yaml: |
    scalar: [&s 010, *s]
    mapping: [&m {a: 1}, *m]
    across-keys: *m
    as-key: [&key name, {*key : 1}]
    anchored-key: [{&k2 name: 1}, *k2]
    renamed: [&r 1, *r, &r 2, *r]
    inner-anchor-wins: [&i [&i 1, 2], *i]
    with-tag: [&t !!str 1, *t]
    empty-node: [&e , *e]
    nested-aliases: [&one [x], &two [*one, *one], [*two, *two]]
    interpolated: [&h "%{facts.hostname}", *h]
queries:
  - {name: scalar, args: [scalar], expect: found}
  - {name: mapping, args: [mapping], expect: found}
  - {name: across-keys, args: [across-keys], expect: found}
  - {name: as-key, args: [as-key], expect: found}
  - {name: anchored-key, args: [anchored-key], expect: found}
  - {name: renamed, args: [renamed], expect: found}
  - {name: inner-anchor-wins, args: [inner-anchor-wins], expect: found}
  - {name: with-tag, args: [with-tag], expect: found}
  - {name: empty-node, args: [empty-node], expect: found}
  - {name: nested-aliases, args: [nested-aliases], expect: found}
  - {name: interpolated, args: [interpolated], expect: found}
