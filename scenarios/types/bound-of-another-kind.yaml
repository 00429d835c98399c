format: 1
about: A range whose lower bound is no number fails in Ruby's own comparison or conversion.
files:
  data/common.yaml: "k: 1"
queries:
  - {name: word-and-undef, args: [k, --type, 'Integer[a,undef]'], expect: error}
  - {name: boolean-and-hash, args: [k, --type, 'Float[true,{}]'], expect: error}
