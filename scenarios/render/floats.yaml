format: 1
about: A float prints in the fewest digits, with an exponent below 0.0001 and for whole numbers from 16 digits.
args: [--render-as, s]
files:
  data/common.yaml: |
    tenth: 0.1
    sum-of-tenths: 0.30000000000000004
    negative-zero: -0.0
    smallest-fixed: 0.0001
    below-fixed: 0.00009
    fifteen-digits: 999999999999999.0
    sixteen-digits: 1000000000000000.0
    sixteen-digits-and-fraction: 1000000000000000.5
    seventeen-digits: 12345678901234568.0
    largest: 1.7976931348623157e+308
    smallest: 5.0e-324
    three-digit-exponent: 1.0e+100
queries:
  - {name: tenth, args: [tenth], expect: found}
  - {name: sum-of-tenths, args: [sum-of-tenths], expect: found}
  - {name: negative-zero, args: [negative-zero], expect: found}
  - {name: smallest-fixed, args: [smallest-fixed], expect: found}
  - {name: below-fixed, args: [below-fixed], expect: found}
  - {name: fifteen-digits, args: [fifteen-digits], expect: found}
  - {name: sixteen-digits, args: [sixteen-digits], expect: found,
     oracles: {jruby: {expect: found, deviation: jruby-rendering, puppet: {output: '1000000000000000.0'}, ours: {outcome: found, output: '1.0e+15'}}}}
  - {name: sixteen-digits-and-fraction, args: [sixteen-digits-and-fraction], expect: found}
  - {name: seventeen-digits, args: [seventeen-digits], expect: found,
     oracles: {jruby: {expect: found, deviation: jruby-rendering, puppet: {output: '12345678901234568.0'}, ours: {outcome: found, output: '1.2345678901234568e+16'}}}}
  - {name: largest, args: [largest], expect: found}
  - {name: smallest, args: [smallest], expect: found,
     oracles: {jruby: {expect: found, deviation: jruby-rendering, puppet: {output: '4.9e-324'}, ours: {outcome: found, output: '5.0e-324'}}}}
  - {name: three-digit-exponent, args: [three-digit-exponent], expect: found}
