format: 1
about: Float reads decimal, hexadecimal and binary strings, and takes a leading zero for a decimal digit.
files:
  data/common.yaml: |
    lookup_options:
      decimal: {convert_to: Float}
      whole: {convert_to: Float}
      exponent: {convert_to: Float}
      plus_in_exponent: {convert_to: Float}
      no_leading_digit: {convert_to: Float}
      no_digit_after_point: {convert_to: Float}
      leading_zero: {convert_to: Float}
      hexadecimal: {convert_to: Float}
      binary: {convert_to: Float}
      signed_binary: {convert_to: Float}
      negative_zero: {convert_to: Float}
      line_after_sign: {convert_to: Float}
      word: {convert_to: Float}
      integer: {convert_to: Float}
      boolean: {convert_to: Float}
      absolute: {convert_to: [Float, true]}
      named: {convert_to: Float}
      beyond_bounds: {convert_to: 'Float[0, 1]'}
      stamp: {convert_to: Timestamp}
      seconds: {convert_to: Float}
    decimal: "1.5"
    whole: "3"
    exponent: "-2e-3"
    plus_in_exponent: "2e+3"
    no_leading_digit: ".5"
    no_digit_after_point: "5."
    leading_zero: "010"
    hexadecimal: "-0x10"
    binary: "0b11"
    signed_binary: "-0b11"
    negative_zero: "-0.0"
    line_after_sign: "-\n1.5"
    word: Infinity
    integer: 9007199254740993
    boolean: false
    absolute: "-1.5"
    named: {from: -2, abs: true}
    beyond_bounds: "1.5"
    stamp: "2020-01-01T00:00:00.25"
    seconds: "%{alias('stamp')}"
queries:
  - {name: decimal, args: [decimal], expect: found}
  - {name: whole, args: [whole], expect: found}
  - {name: exponent, args: [exponent], expect: found}
  - {name: plus-in-exponent, args: [plus_in_exponent], expect: error}
  - {name: no-leading-digit, args: [no_leading_digit], expect: error}
  - {name: no-digit-after-point, args: [no_digit_after_point], expect: error}
  - {name: leading-zero, args: [leading_zero], expect: found}
  - {name: hexadecimal, args: [hexadecimal], expect: found,
     oracles: {jruby: {expect: error, deviation: jruby-number-and-time-text, ours: {outcome: found, output: '-16.0'}}}}
  - {name: binary, args: [binary], expect: found}
  - {name: signed-binary, args: [signed_binary], expect: error}
  - {name: negative-zero, args: [negative_zero], expect: found}
  - {name: line-after-sign, args: [line_after_sign], expect: error}
  - {name: word, args: [word], expect: error}
  - {name: integer, args: [integer], expect: found,
     oracles: {jruby: {expect: found, deviation: jruby-number-and-time-text, puppet: {output: '9007199254740992.0'}, ours: {outcome: found, output: '9.007199254740992e+15'}}}}
  - {name: boolean, args: [boolean], expect: found}
  - {name: absolute, args: [absolute], expect: found}
  - {name: named, args: [named], expect: found}
  - {name: beyond-bounds, args: [beyond_bounds], expect: error}
  - {name: seconds, args: [seconds], expect: found}
