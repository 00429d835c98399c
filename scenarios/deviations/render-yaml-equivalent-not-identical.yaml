format: 1
about: YAML output for strings that look like other types, unusual line breaks, repeated nodes and an explanation.
deviation: render-yaml-equivalent-not-identical
files:
  data/common.yaml: |
    lookalikes: ["1,000", "2001-1-1", ".Nan", "1:30", "010", "y", "1e3"]
    breaks: ["a\Nb", "a\Lb", "a\Pb", "a\rb", "a\nb"]
    base: &b [1, 2]
    anchored: {x: *b, y: *b}
    aliased: {x: "%{alias('base')}", y: "%{alias('base')}"}
    k: v
queries:
  - {name: lookalikes-as-yaml, args: [lookalikes, --render-as, yaml], expect: found}
  - {name: breaks-as-yaml, args: [breaks, --render-as, yaml], expect: found}
  - {name: anchored-as-yaml, args: [anchored, --render-as, yaml], expect: found}
  - {name: aliased-as-yaml, args: [aliased, --render-as, yaml], expect: found}
  - {name: k-explain-as-yaml, args: [k, --explain, --render-as, yaml], expect: found,
     puppet: {contains: ':event: :found'}, ours: {outcome: found, contains: ' event: found'},
     oracles: {jruby: {expect: error}}}
