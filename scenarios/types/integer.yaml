format: 1
about: An Integer's bounds are inclusive, either may be left open, and neither is limited to 64 bits.
files:
  data/common.yaml: |
    zero: 0
    one: 1
    five: 5
    six: 6
    negative: -3
    huge: 18446744073709551616
    real: 1.0
    text: "1"
queries:
  - {name: integer-takes-huge, args: [huge, --type, 'Integer'], expect: found}
  - {name: integer-refuses-real, args: [real, --type, 'Integer'], expect: error}
  - {name: integer-refuses-text, args: [text, --type, 'Integer'], expect: error}
  - {name: integer-1-5-takes-one, args: [one, --type, 'Integer[1, 5]'], expect: found}
  - {name: integer-1-5-takes-five, args: [five, --type, 'Integer[1, 5]'], expect: found}
  - {name: integer-1-5-refuses-zero, args: [zero, --type, 'Integer[1, 5]'], expect: error}
  - {name: integer-1-5-refuses-six, args: [six, --type, 'Integer[1, 5]'], expect: error}
  - {name: integer-1-takes-huge, args: [huge, --type, 'Integer[1]'], expect: found}
  - {name: integer-1-refuses-zero, args: [zero, --type, 'Integer[1]'], expect: error}
  - {name: integer-default-0-takes-negative, args: [negative, --type, 'Integer[default, 0]'], expect: found}
  - {name: integer-default-0-refuses-one, args: [one, --type, 'Integer[default, 0]'], expect: error}
  - {name: integer-minus-3-minus-1-takes-negative, args: [negative, --type, 'Integer[-3, -1]'], expect: found}
  - {name: integer-0x5-05-takes-five, args: [five, --type, 'Integer[0x5, 05]'], expect: found}
  - {name: integer-0-5-1-5-takes-one, args: [one, --type, 'Integer[0.5, 1.5]'], expect: found}
  - {name: integer-default-takes-negative, args: [negative, --type, 'Integer[default]'], expect: found}
  - {name: integer-0-9223372036854775807-refuses-huge, expect: error,
     args: [huge, --type, 'Integer[0, 9223372036854775807]']}
