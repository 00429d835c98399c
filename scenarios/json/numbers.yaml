format: 1
about: Integers have no size limit, and a fraction or an exponent makes a float.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: common, path: common.json, data_hash: json_data}
  data/common.json: |
    {
      "zero": 0,
      "negative-zero": -0,
      "negative-zero-float": -0.0,
      "whole-float": 1.0,
      "exponent": 1e3,
      "capital-exponent": 1E+2,
      "negative-exponent": 25e-3,
      "zero-exponent": 0e0,
      "past-double-precision": 9007199254740993,
      "largest-64-bit": 9223372036854775807,
      "past-64-bit": 9223372036854775808,
      "far-below-64-bit": -123456789012345678901234567890,
      "many-digits": 0.1234567890123456789012345,
      "halfway": 9007199254740993.0,
      "underflow": 1e-400,
      "overflow": 1e400
    }
queries:
  - {name: zero, args: [zero], expect: found}
  - {name: negative-zero, args: [negative-zero], expect: found}
  - {name: negative-zero-float, args: [negative-zero-float], expect: found}
  - {name: whole-float, args: [whole-float], expect: found}
  - {name: exponent, args: [exponent], expect: found}
  - {name: capital-exponent, args: [capital-exponent], expect: found}
  - {name: negative-exponent, args: [negative-exponent], expect: found}
  - {name: zero-exponent, args: [zero-exponent], expect: found}
  - {name: past-double-precision, args: [past-double-precision], expect: found}
  - {name: largest-64-bit, args: [largest-64-bit], expect: found}
  - {name: past-64-bit, args: [past-64-bit], expect: found}
  - {name: far-below-64-bit, args: [far-below-64-bit], expect: found}
  - {name: many-digits, args: [many-digits], expect: found}
  - {name: halfway, args: [halfway], expect: found,
     oracles: {jruby: {expect: found, deviation: jruby-number-and-time-text, puppet: {output: '9007199254740992.0'}, ours: {outcome: found, output: '9.007199254740992e+15'}}}}
  - {name: underflow, args: [underflow], expect: found}
  - {name: overflow, args: [overflow], expect: error}
