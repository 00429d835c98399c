format: 1
about: >-
  Integer reads a string by its prefix or a given radix, cuts a Float towards zero, and counts a Boolean as 0 or 1.
files:
  data/common.yaml: |
    lookup_options:
      decimal: {convert_to: Integer}
      signed: {convert_to: Integer}
      blank_after_sign: {convert_to: Integer}
      leading_blank: {convert_to: Integer}
      trailing_blank: {convert_to: Integer}
      line_after_sign: {convert_to: Integer}
      octal: {convert_to: Integer}
      bad_octal: {convert_to: Integer}
      hexadecimal: {convert_to: Integer}
      binary: {convert_to: Integer}
      huge: {convert_to: Integer}
      underscores: {convert_to: Integer}
      fraction_in_text: {convert_to: Integer}
      empty: {convert_to: Integer}
      real: {convert_to: Integer}
      huge_real: {convert_to: Integer}
      infinite: {convert_to: Integer}
      boolean: {convert_to: Integer}
      undef: {convert_to: Integer}
      list: {convert_to: Integer}
      radix_ten: {convert_to: [Integer, 10]}
      radix_two: {convert_to: [Integer, 2]}
      radix_sixteen: {convert_to: [Integer, 16]}
      letters_need_the_prefix: {convert_to: [Integer, 16]}
      digit_beyond_radix: {convert_to: [Integer, 2]}
      radix_three: {convert_to: [Integer, 3]}
      absolute: {convert_to: [Integer, 10, true]}
      default_radix: {convert_to: [Integer, !ruby/symbol default, true]}
      named: {convert_to: Integer}
      unknown_name: {convert_to: Integer}
      within_bounds: {convert_to: 'Integer[1, 9]'}
      beyond_bounds: {convert_to: 'Integer[1, 9]'}
      span: {convert_to: Timespan}
      seconds_round_down: {convert_to: Integer}
    decimal: "42"
    signed: "-42"
    blank_after_sign: "+ 42"
    leading_blank: " 42"
    trailing_blank: "42 "
    line_after_sign: "-\n42"
    octal: "010"
    bad_octal: "09"
    hexadecimal: "-0xFF"
    binary: "0b101"
    huge: "123456789012345678901234567890"
    underscores: "1_000"
    fraction_in_text: "1.5"
    empty: ""
    real: -2.9
    huge_real: 1.0e+20
    infinite: .inf
    boolean: true
    undef: ~
    list: ["1"]
    radix_ten: "010"
    radix_two: "0b11"
    radix_sixteen: "0b11"
    letters_need_the_prefix: ff
    digit_beyond_radix: "12"
    radix_three: "12"
    absolute: "-7"
    default_radix: "-0x10"
    named: {from: "-11", radix: 2, abs: true}
    unknown_name: {from: "1", base: 2}
    within_bounds: "9"
    beyond_bounds: "10"
    span: -1.5
    seconds_round_down: "%{alias('span')}"
queries:
  - {name: decimal, args: [decimal], expect: found}
  - {name: signed, args: [signed], expect: found}
  - {name: blank-after-sign, args: [blank_after_sign], expect: found}
  - {name: leading-blank, args: [leading_blank], expect: found}
  - {name: trailing-blank, args: [trailing_blank], expect: error}
  - {name: line-after-sign, args: [line_after_sign], expect: error}
  - {name: octal, args: [octal], expect: found}
  - {name: bad-octal, args: [bad_octal], expect: error}
  - {name: hexadecimal, args: [hexadecimal], expect: found}
  - {name: binary, args: [binary], expect: found}
  - {name: huge, args: [huge], expect: found}
  - {name: underscores, args: [underscores], expect: error}
  - {name: fraction-in-text, args: [fraction_in_text], expect: error}
  - {name: empty, args: [empty], expect: error}
  - {name: real, args: [real], expect: found}
  - {name: huge-real, args: [huge_real], expect: found}
  - {name: infinite, args: [infinite], expect: error}
  - {name: boolean, args: [boolean], expect: found}
  - {name: undef, args: [undef], expect: error}
  - {name: list, args: [list], expect: error}
  - {name: radix-ten, args: [radix_ten], expect: found}
  - {name: radix-two, args: [radix_two], expect: found}
  - {name: radix-sixteen, args: [radix_sixteen], expect: found}
  - {name: letters-need-the-prefix, args: [letters_need_the_prefix], expect: error}
  - {name: digit-beyond-radix, args: [digit_beyond_radix], expect: error}
  - {name: radix-three, args: [radix_three], expect: error}
  - {name: absolute, args: [absolute], expect: found}
  - {name: default-radix, args: [default_radix], expect: found}
  - {name: named, args: [named], expect: found}
  - {name: unknown-name, args: [unknown_name], expect: error}
  - {name: within-bounds, args: [within_bounds], expect: found}
  - {name: beyond-bounds, args: [beyond_bounds], expect: error}
  - {name: seconds-round-down, args: [seconds_round_down], expect: found}
