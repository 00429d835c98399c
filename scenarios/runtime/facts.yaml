format: 1
about: "`puppet lookup` reads a file of facts with the YAML parser of its own Ruby."
files:
  facts.yaml: "role:\tweb\n"
  data/common.yaml: 'k: "%{role}"'
queries:
  - {name: tab-after-colon, args: [k], expect: found, oracles: {jruby: {expect: error}}}
