format: 1
about: A merge key replaces the keys above it, and the first of a list of merged mappings wins.
files:
  data/common.yaml: |
    sources: [&a {x: 1, y: 1}, &b {y: 2, z: 2}]
    key-below-wins: {<<: *a, x: own}
    key-above-loses: {x: own, <<: *a}
    list: {<<: [*a, *b]}
    list-after-own-keys: {z: own, w: own, <<: [*b, *a]}
    two-merge-keys: {<<: *a, <<: *b}
    inline-mapping: {<<: {x: 1}, y: 2}
    inline-list: {<<: [{x: 1}, {x: 2, y: 2}]}
    empty-list: {<<: [], x: 1}
    not-deep: {<<: {h: {x: 1}}, h: {y: 2}}
    chained: [&c {<<: *a, w: 3}, {<<: *c}]
    quoted-key-merges: {"<<": *a}
    custom-tag-merges: {!!merge <<: *a}
    aliased-key-merges: [&merge <<, {*merge : *a}]
queries:
  - {name: sources, args: [sources], expect: found}
  - {name: key-below-wins, args: [key-below-wins], expect: found}
  - {name: key-above-loses, args: [key-above-loses], expect: found}
  - {name: list, args: [list], expect: found}
  - {name: list-after-own-keys, args: [list-after-own-keys], expect: found}
  - {name: two-merge-keys, args: [two-merge-keys], expect: found}
  - {name: inline-mapping, args: [inline-mapping], expect: found}
  - {name: inline-list, args: [inline-list], expect: found}
  - {name: empty-list, args: [empty-list], expect: found}
  - {name: not-deep, args: [not-deep], expect: found}
  - {name: chained, args: [chained], expect: found}
  - {name: quoted-key-merges, args: [quoted-key-merges], expect: found}
  - {name: custom-tag-merges, args: [custom-tag-merges], expect: found}
  - {name: aliased-key-merges, args: [aliased-key-merges], expect: found}
