format: 1
about: A range whose lower bound is a word fails when Puppet compares it with the upper one.
files:
  data/common.yaml: "k: 1"
queries:
  - {name: word-and-undef, args: [k, --type, 'Integer[a,undef]'], expect: error}
