format: 1
about: Converting the string "0" to Float.
deviation: puppet-crashes-hyera-answers
files:
  data/common.yaml: |
    lookup_options:
      "^f": {convert_to: Float}
    f0: "0"
    f1: "1"
    f2: "0.0"
queries:
  - {name: f0, args: [f0], expect: error,
     puppet: {contains: 'undefined method'}, ours: {outcome: found, output: '0.0'}}
  - {name: f1, args: [f1], expect: found}
  - {name: f2, args: [f2], expect: found}
