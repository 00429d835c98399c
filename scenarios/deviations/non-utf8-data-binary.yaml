format: 1
about: A !!binary value whose bytes are not UTF-8, and one whose bytes are.
deviation: non-utf8-data
files:
  data/common.yaml: |
    bad: !!binary Y2Fm6Q==
    good: !!binary Y2Fmw6k=
queries:
  - {name: bad, args: [bad], expect: error}
  - {name: bad-as-yaml, args: [bad, --render-as, yaml], expect: found}
  - {name: good, args: [good], expect: found,
     oracles: {jruby: {expect: error, deviation: jruby-odd-input, ours: {outcome: found, output: "\"caf\u00e9\""}}}}
