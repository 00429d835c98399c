format: 1
about: An unpack_arrays that is no string fails even a merge of empty arrays.
files:
  hiera.yaml: '{version: 5, hierarchy: [{name: all, paths: [a.yaml, b.yaml]}]}'
  data/a.yaml: |
    lookup_options: {k: {merge: {strategy: unconstrained_deep, unpack_arrays: true}}}
    k: []
  data/b.yaml: "k: []"
queries:
  - {name: empty-arrays, args: [k], expect: error}
