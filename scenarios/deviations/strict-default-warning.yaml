format: 1
about: An undefined variable in data under each strict mode.
deviation: strict-default-warning
files:
  data/common.yaml: |
    k: "a%{nosuch}b"
    scoped: "a%{scope('nosuch')}b"
    fact: "a%{facts.nosuch}b"
queries:
  - {name: k, args: [k], expect: error}
  - {name: k-strict-warning, args: [k, --strict, warning], expect: found}
  - {name: k-strict-off, args: [k, --strict, 'off'], expect: found}
  - {name: scoped, args: [scoped], expect: error}
  - {name: scoped-strict-warning, args: [scoped, --strict, warning], expect: found}
  - {name: fact, args: [fact], expect: found}
  - name: no-strict-flag
    args: [k]
    without: [--strict]
    oracles: {puppet7: {expect: found, deviation: puppet-7, puppet: {output: '"ab"'}, ours: {outcome: error, contains: nosuch}}}
    expect: error
