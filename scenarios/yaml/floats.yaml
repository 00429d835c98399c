format: 1
about: A float needs a point, and an exponent needs a sign.
files:
  data/common.yaml: |
    ordinary: 1.5
    whole: 2.0
    version-loses-zero: 1.10
    no-fraction: 1.
    no-whole-part: .5
    signed-without-whole-part: -.5
    negative-zero: -0.0
    leading-zeros: 007.5
    separators: 1,000_0.25
    separator-in-fraction: 1.000_1
    signed-exponent: 1.5e+3
    capital-exponent: 1.5E-3
    exponent-after-point: 1.e+2
    unsigned-exponent: 1.5e3
    exponent-without-point: 1e+3
    exponent-without-digits: 1.5e+
    point-alone: .
    signed-point: -.
    three-parts: 1.2.3
    address: 10.0.0.1
    many-digits: 0.1234567890123456789012345
    underflow: 1.0e-999
    smallest-subnormal: 4.9e-324
queries:
  - {name: ordinary, args: [ordinary], expect: found}
  - {name: whole, args: [whole], expect: found}
  - {name: version-loses-zero, args: [version-loses-zero], expect: found}
  - {name: no-fraction, args: [no-fraction], expect: found}
  - {name: no-whole-part, args: [no-whole-part], expect: found}
  - {name: signed-without-whole-part, args: [signed-without-whole-part], expect: found}
  - {name: negative-zero, args: [negative-zero], expect: found}
  - {name: leading-zeros, args: [leading-zeros], expect: found}
  - {name: separators, args: [separators], expect: found}
  - {name: separator-in-fraction, args: [separator-in-fraction], expect: found}
  - {name: signed-exponent, args: [signed-exponent], expect: found}
  - {name: capital-exponent, args: [capital-exponent], expect: found}
  - {name: exponent-after-point, args: [exponent-after-point], expect: found}
  - {name: unsigned-exponent, args: [unsigned-exponent], expect: found}
  - {name: exponent-without-point, args: [exponent-without-point], expect: found}
  - {name: exponent-without-digits, args: [exponent-without-digits], expect: found}
  - {name: point-alone, args: [point-alone], expect: found}
  - {name: signed-point, args: [signed-point], expect: found}
  - {name: three-parts, args: [three-parts], expect: found}
  - {name: address, args: [address], expect: found}
  - {name: many-digits, args: [many-digits], expect: found}
  - {name: underflow, args: [underflow], expect: found}
  - {name: smallest-subnormal, args: [smallest-subnormal], expect: found,
     oracles: {jruby: {expect: found, deviation: jruby-number-and-time-text, puppet: {output: '4.9e-324'}, ours: {outcome: found, output: '5.0e-324'}}}}
