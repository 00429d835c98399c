format: 1
about: >-
  Numeric gives an Integer or a Float as the string is written, and undef for a few strings that look like numbers.
files:
  data/common.yaml: |
    lookup_options:
      integer: {convert_to: Numeric}
      real: {convert_to: Numeric}
      exponent: {convert_to: Numeric}
      octal: {convert_to: Numeric}
      hexadecimal: {convert_to: Numeric}
      boolean: {convert_to: Numeric}
      absolute: {convert_to: [Numeric, true]}
      named: {convert_to: Numeric}
      word: {convert_to: Numeric}
      scaled_zero: {convert_to: Numeric}
      scaled_zero_is_undef: {convert_to: 'Optional[Numeric]'}
      overflow_is_undef: {convert_to: 'Optional[Numeric]'}
      signed_binary_is_undef: {convert_to: 'Optional[Numeric]'}
      line_break_is_undef: {convert_to: 'Optional[Numeric]'}
      absolute_of_undef: {convert_to: ['Optional[Numeric]', true]}
      span: {convert_to: Timespan}
      seconds: {convert_to: Numeric}
    integer: "7"
    real: "7.0"
    exponent: "1e3"
    octal: "010"
    hexadecimal: "0x1F"
    boolean: true
    absolute: -1.5
    named: {from: "-3", abs: true}
    word: seven
    scaled_zero: "0e5"
    scaled_zero_is_undef: "0e5"
    overflow_is_undef: "1e400"
    signed_binary_is_undef: "-0b1"
    line_break_is_undef: "-\n9"
    absolute_of_undef: "0e5"
    span: 90
    seconds: "%{alias('span')}"
queries:
  - {name: integer, args: [integer], expect: found}
  - {name: real, args: [real], expect: found}
  - {name: exponent, args: [exponent], expect: found}
  - {name: octal, args: [octal], expect: found}
  - {name: hexadecimal, args: [hexadecimal], expect: found}
  - {name: boolean, args: [boolean], expect: found}
  - {name: absolute, args: [absolute], expect: found}
  - {name: named, args: [named], expect: found}
  - {name: word, args: [word], expect: error}
  - {name: scaled-zero, args: [scaled_zero], expect: error}
  - {name: scaled-zero-is-undef, args: [scaled_zero_is_undef], expect: found}
  - {name: overflow-is-undef, args: [overflow_is_undef], expect: found}
  - {name: signed-binary-is-undef, args: [signed_binary_is_undef], expect: found}
  - {name: line-break-is-undef, args: [line_break_is_undef], expect: found}
  - {name: absolute-of-undef, args: [absolute_of_undef], expect: error}
  - {name: seconds, args: [seconds], expect: found}
