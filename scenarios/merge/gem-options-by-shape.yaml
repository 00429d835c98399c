format: 1
about: Each of the deep_merge gem's further options, over each pair of shapes and over three levels.
files:
  data/nodes/web01.example.com.yaml: |
    preserve_unmergeables:
      hash_over_array: {a: 1, b: 2}
      scalar_over_array: s
      scalar_over_scalar: s
      hash_over_scalar: {a: 1}
      scalar_over_false: s
      hash_over_false: {a: 1}
      array_over_hash: [x]
      arrays: ["a,b", c]
      three_arrays: ["a,b"]
    extend_existing_arrays:
      hash_over_array: {a: 1, b: 2}
      scalar_over_array: s
      scalar_over_scalar: s
      hash_over_scalar: {a: 1}
      scalar_over_false: s
      hash_over_false: {a: 1}
      array_over_hash: [x]
      arrays: ["a,b", c]
      three_arrays: ["a,b"]
    overwrite_arrays:
      hash_over_array: {a: 1, b: 2}
      scalar_over_array: s
      scalar_over_scalar: s
      hash_over_scalar: {a: 1}
      scalar_over_false: s
      hash_over_false: {a: 1}
      array_over_hash: [x]
      arrays: ["a,b", c]
      three_arrays: ["a,b"]
    unpack_arrays:
      hash_over_array: {a: 1, b: 2}
      scalar_over_array: s
      scalar_over_scalar: s
      hash_over_scalar: {a: 1}
      scalar_over_false: s
      hash_over_false: {a: 1}
      array_over_hash: [x]
      arrays: ["a,b", c]
      three_arrays: ["a,b"]
    preserved_false: s
    spaces: [" a  b "]
    empty_fields: [",a,,b,,"]
  data/os/Debian.yaml: |
    preserve_unmergeables:
      hash_over_array: [x]
      scalar_over_array: [x]
      scalar_over_scalar: t
      hash_over_scalar: t
      scalar_over_false: false
      hash_over_false: false
      array_over_hash: {a: 1}
      arrays: ["b,d"]
      three_arrays: ["c,d"]
    extend_existing_arrays:
      hash_over_array: [x]
      scalar_over_array: [x]
      scalar_over_scalar: t
      hash_over_scalar: t
      scalar_over_false: false
      hash_over_false: false
      array_over_hash: {a: 1}
      arrays: ["b,d"]
      three_arrays: ["c,d"]
    overwrite_arrays:
      hash_over_array: [x]
      scalar_over_array: [x]
      scalar_over_scalar: t
      hash_over_scalar: t
      scalar_over_false: false
      hash_over_false: false
      array_over_hash: {a: 1}
      arrays: ["b,d"]
      three_arrays: ["c,d"]
    unpack_arrays:
      hash_over_array: [x]
      scalar_over_array: [x]
      scalar_over_scalar: t
      hash_over_scalar: t
      scalar_over_false: false
      hash_over_false: false
      array_over_hash: {a: 1}
      arrays: ["b,d"]
      three_arrays: ["c,d"]
  data/common.yaml: |
    lookup_options:
      preserved_false: {merge: {strategy: unconstrained_deep, preserve_unmergeables: true}}
      spaces: {merge: {strategy: unconstrained_deep, unpack_arrays: " "}}
      empty_fields: {merge: {strategy: unconstrained_deep, unpack_arrays: ","}}
      preserve_unmergeables: {merge: {strategy: unconstrained_deep, preserve_unmergeables: true}}
      extend_existing_arrays: {merge: {strategy: unconstrained_deep, extend_existing_arrays: true}}
      overwrite_arrays: {merge: {strategy: unconstrained_deep, overwrite_arrays: true}}
      unpack_arrays: {merge: {strategy: unconstrained_deep, unpack_arrays: ","}}
    preserve_unmergeables: {three_arrays: ["e,a"]}
    extend_existing_arrays: {three_arrays: ["e,a"]}
    overwrite_arrays: {three_arrays: ["e,a"]}
    unpack_arrays: {three_arrays: ["e,a"]}
    preserved_false: false
    spaces: [c]
    empty_fields: [c]
queries:
  - {name: preserve-unmergeables, expect: found, args: [preserve_unmergeables]}
  - {name: extend-existing-arrays, expect: found, args: [extend_existing_arrays]}
  - {name: overwrite-arrays, expect: found, args: [overwrite_arrays]}
  - {name: unpack-arrays, expect: found, args: [unpack_arrays]}
  - {name: preserved-false, expect: found, args: [preserved_false]}
  - {name: spaces, expect: found, args: [spaces]}
  - {name: empty-fields, expect: found, args: [empty_fields]}
