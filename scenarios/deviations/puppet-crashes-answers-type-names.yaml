format: 1
about: --type with any name that Puppet must look up, and aliases that it crashes on while it simplifies them.
deviation: puppet-crashes-hyera-answers
files:
  data/common.yaml: |
    lookup_options:
      real: {convert_to: "Site::Small"}
      span: {convert_to: "Site::Interval"}
    k: v
    real: 2.5
    span: 5
  modules/site/types/small.pp: |
    type Site::Small = Variant[Float[default, 1], Float[1, 3]]
  modules/site/types/interval.pp: |
    type Site::Interval = Variant[Integer, Timespan[1, 2], Timespan[8, 9]]
queries:
  - {name: unknown-name, args: [k, --type, 'Variant[String, Missing]'], expect: error,
     puppet: {contains: 'private method'}, ours: {outcome: found, output: '"v"'}}
  - {name: open-float-ranges, args: [real], expect: error,
     puppet: {contains: 'comparison of'}, ours: {outcome: found, output: '2.5'}}
  - {name: time-ranges-apart, args: [span], expect: error,
     puppet: {contains: 'undefined method'}, ours: {outcome: found, output: '5'}}
