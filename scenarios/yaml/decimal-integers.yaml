format: 1
about: Decimal integers take a sign and single separators between digits, and have no size limit.
files:
  data/common.yaml: |
    zero: 0
    negative-zero: -0
    plus-sign: +12
    underscores: 1_000_000
    commas: 1,000
    irregular-commas: 80,443
    doubled-underscore: 1__0
    trailing-underscore: 10_
    leading-underscore: _10
    trailing-comma: 10,
    comma-and-space: 80, 443
    two-signs: --1
    sign-alone: +
    largest-64-bit: 9223372036854775807
    smallest-64-bit: -9223372036854775808
    past-64-bit: 9223372036854775808
    far-below-64-bit: -123456789012345678901234567890
    unit-suffix: 512M
    range: 1-5
    arabic-digits: ١٢
queries:
  - {name: zero, args: [zero], expect: found}
  - {name: negative-zero, args: [negative-zero], expect: found}
  - {name: plus-sign, args: [plus-sign], expect: found}
  - {name: underscores, args: [underscores], expect: found}
  - {name: commas, args: [commas], expect: found}
  - {name: irregular-commas, args: [irregular-commas], expect: found}
  - {name: doubled-underscore, args: [doubled-underscore], expect: found}
  - {name: trailing-underscore, args: [trailing-underscore], expect: found}
  - {name: leading-underscore, args: [leading-underscore], expect: found}
  - {name: trailing-comma, args: [trailing-comma], expect: found}
  - {name: comma-and-space, args: [comma-and-space], expect: found}
  - {name: two-signs, args: [two-signs], expect: found}
  - {name: sign-alone, args: [sign-alone], expect: found}
  - {name: largest-64-bit, args: [largest-64-bit], expect: found}
  - {name: smallest-64-bit, args: [smallest-64-bit], expect: found}
  - {name: past-64-bit, args: [past-64-bit], expect: found}
  - {name: far-below-64-bit, args: [far-below-64-bit], expect: found}
  - {name: unit-suffix, args: [unit-suffix], expect: found}
  - {name: range, args: [range], expect: found}
  - {name: arabic-digits, args: [arabic-digits], expect: found}
