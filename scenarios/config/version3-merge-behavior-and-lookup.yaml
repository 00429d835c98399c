format: 1
about: The merge_behavior of version 3 is for hiera_hash. It does not deepen a lookup's hash merge.
files:
  hiera.yaml: |
    :backends: [yaml]
    :yaml:
      :datadir: <root>/data
    :hierarchy: [high, common]
    :merge_behavior: deeper
  data/high.yaml: "k: {a: {x: 1}}\n"
  data/common.yaml: "k: {a: {y: 2}, b: 3}\n"
queries:
  - {name: hash, expect: found, args: [k, --merge, hash]}
