format: 1
about: What cannot be merged stays under the key <<.
files:
  data/common.yaml: |
    sources: [&hash {x: 1}, &list [{x: 1}], &text a]
    string-tag: {!!str <<: *hash}
    scalar: {<<: 1}
    undef: {<<: }
    alias-of-scalar: {<<: *text}
    alias-of-list: {<<: *list}
    list-with-scalar: {<<: [*hash, 1]}
    nested-list: {<<: [[*hash]]}
    ordered-map: {<<: !!omap [x: 1]}
    empty-ordered-map: {<<: !!omap []}
queries:
  - {name: sources, args: [sources], expect: found}
  - {name: string-tag, args: [string-tag], expect: found}
  - {name: scalar, args: [scalar], expect: found}
  - {name: undef, args: [undef], expect: found}
  - {name: alias-of-scalar, args: [alias-of-scalar], expect: found}
  - {name: alias-of-list, args: [alias-of-list], expect: found}
  - {name: list-with-scalar, args: [list-with-scalar], expect: found}
  - {name: nested-list, args: [nested-list], expect: found}
  - {name: ordered-map, args: [ordered-map], expect: found}
  - {name: empty-ordered-map, args: [empty-ordered-map], expect: found}
