format: 1
about: An Integer key in lookup_options.
deviation: puppet-crashes-hyera-answers
files:
  data/common.yaml: |
    lookup_options:
      1: {merge: unique}
    k: v
queries:
  - {name: k, args: [k], expect: error,
     puppet: {contains: 'undefined method'}, ours: {outcome: found, output: '"v"'}}
