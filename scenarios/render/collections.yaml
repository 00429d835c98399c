format: 1
about: Arrays and hashes, empty and nested.
files:
  data/common.yaml: |
    empty-array: []
    empty-hash: {}
    mixed-array: [1, 2.5, a, true, ~, ""]
    nested-arrays: [[1, [2]], [], [{}]]
    hashes-in-array: [{a: 1, b: [x]}, {c: {d: ~}}]
    numeric-keys: {1: a, 2.5: b, "1": c}
    awkward-keys: {"": 1, "a b": 2, "a: b": 3, "true": 4, "<": 5, "a\nb": 6}
queries:
  - {name: empty-array-as-s, args: [empty-array, --render-as, s], expect: found}
  - {name: empty-array-as-json, args: [empty-array, --render-as, json], expect: found}
  - {name: empty-array-as-yaml, args: [empty-array, --render-as, yaml], expect: found}
  - {name: empty-hash-as-s, args: [empty-hash, --render-as, s], expect: found}
  - {name: empty-hash-as-json, args: [empty-hash, --render-as, json], expect: found}
  - {name: empty-hash-as-yaml, args: [empty-hash, --render-as, yaml], expect: found}
  - {name: mixed-array-as-s, args: [mixed-array, --render-as, s], expect: found}
  - {name: mixed-array-as-json, args: [mixed-array, --render-as, json], expect: found}
  - {name: mixed-array-as-yaml, args: [mixed-array, --render-as, yaml], expect: found}
  - {name: nested-arrays-as-s, args: [nested-arrays, --render-as, s], expect: found}
  - {name: nested-arrays-as-json, args: [nested-arrays, --render-as, json], expect: found}
  - {name: nested-arrays-as-yaml, args: [nested-arrays, --render-as, yaml], expect: found}
  - {name: hashes-in-array-as-s, args: [hashes-in-array, --render-as, s], expect: found}
  - {name: hashes-in-array-as-json, args: [hashes-in-array, --render-as, json], expect: found}
  - {name: hashes-in-array-as-yaml, args: [hashes-in-array, --render-as, yaml], expect: found}
  - {name: numeric-keys-as-s, args: [numeric-keys, --render-as, s], expect: found}
  - {name: numeric-keys-as-json, args: [numeric-keys, --render-as, json], expect: found}
  - {name: numeric-keys-as-yaml, args: [numeric-keys, --render-as, yaml], expect: found}
  - {name: awkward-keys-as-s, args: [awkward-keys, --render-as, s], expect: found}
  - {name: awkward-keys-as-json, args: [awkward-keys, --render-as, json], expect: found}
  - {name: awkward-keys-as-yaml, args: [awkward-keys, --render-as, yaml], expect: found,
     oracles: {jruby: {expect: found, deviation: jruby-rendering, puppet: {output: "---\n? ''\n: 1\na b: 2\n'a: b': 3\n'true': 4\n\"<\": 5\n? |-\n  a\n  b\n: 6"}, ours: {outcome: found, output: "---\n'': 1\na b: 2\n'a: b': 3\n'true': 4\n\"<\": 5\n? |-\n  a\n  b\n: 6"}}}}
