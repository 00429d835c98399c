format: 1
about: >-
  An Integer takes Ruby's directives for numbers. Without a sign flag, a negative one prints as its two's complement.
files:
  data/common.yaml: |
    lookup_options:
      width: {convert_to: [String, '%5d']}
      left: {convert_to: [String, '%-5d']}
      zeros: {convert_to: [String, '%05d']}
      plus: {convert_to: [String, '%+d']}
      blank: {convert_to: [String, '% d']}
      precision: {convert_to: [String, '%8.4d']}
      no_digits: {convert_to: [String, '%.0d']}
      hexadecimal: {convert_to: [String, '%x']}
      prefixed_capitals: {convert_to: [String, '%#X']}
      prefix_with_zeros: {convert_to: [String, '%#08x']}
      no_prefix_for_zero: {convert_to: [String, '%#x']}
      octal: {convert_to: [String, '%#o']}
      binary: {convert_to: [String, '%#b']}
      binary_capital: {convert_to: [String, '%#B']}
      complement: {convert_to: [String, '%x']}
      complement_with_zeros: {convert_to: [String, '%08b']}
      complement_with_precision: {convert_to: [String, '%.6o']}
      signed_hexadecimal: {convert_to: [String, '%+x']}
      huge: {convert_to: [String, '%x']}
      character: {convert_to: [String, '%c']}
      quoted_character: {convert_to: [String, '%#5c']}
      no_such_character: {convert_to: [String, '%c']}
      beyond_unicode: {convert_to: [String, '%c']}
      as_float: {convert_to: [String, '%.2f']}
      as_exponent: {convert_to: [String, '%e']}
      as_text: {convert_to: [String, '%.2s']}
      quoted: {convert_to: [String, '%#s']}
      literal: {convert_to: [String, '%5p']}
      unknown_letter: {convert_to: [String, '%i']}
    width: 42
    left: 42
    zeros: -42
    plus: 42
    blank: 42
    precision: -42
    no_digits: 0
    hexadecimal: 255
    prefixed_capitals: 255
    prefix_with_zeros: 255
    no_prefix_for_zero: 0
    octal: 8
    binary: 5
    binary_capital: 5
    complement: -255
    complement_with_zeros: -5
    complement_with_precision: -8
    signed_hexadecimal: -255
    huge: 18446744073709551616
    character: 233
    quoted_character: 65
    no_such_character: -1
    beyond_unicode: 1234567
    as_float: 3
    as_exponent: 1234
    as_text: 1234
    quoted: 12
    literal: 12
    unknown_letter: 1
queries:
  - {name: width, args: [width], expect: found}
  - {name: left, args: [left], expect: found}
  - {name: zeros, args: [zeros], expect: found}
  - {name: plus, args: [plus], expect: found}
  - {name: blank, args: [blank], expect: found}
  - {name: precision, args: [precision], expect: found}
  - {name: no-digits, args: [no_digits], expect: found,
     oracles: {jruby: {expect: found, deviation: jruby-number-and-time-text, puppet: {output: '"0"'}, ours: {outcome: found, output: '""'}}}}
  - {name: hexadecimal, args: [hexadecimal], expect: found}
  - {name: prefixed-capitals, args: [prefixed_capitals], expect: found}
  - {name: prefix-with-zeros, args: [prefix_with_zeros], expect: found}
  - {name: no-prefix-for-zero, args: [no_prefix_for_zero], expect: found}
  - {name: octal, args: [octal], expect: found}
  - {name: binary, args: [binary], expect: found}
  - {name: binary-capital, args: [binary_capital], expect: found}
  - {name: complement, args: [complement], expect: found}
  - {name: complement-with-zeros, args: [complement_with_zeros], expect: found}
  - {name: complement-with-precision, args: [complement_with_precision], expect: found}
  - {name: signed-hexadecimal, args: [signed_hexadecimal], expect: found}
  - {name: huge, args: [huge], expect: found}
  - {name: character, args: [character], expect: found}
  - {name: quoted-character, args: [quoted_character], expect: found}
  - {name: no-such-character, args: [no_such_character], expect: error}
  - {name: beyond-unicode-as-s, args: [beyond_unicode, --render-as, s], expect: found}
  - {name: as-float, args: [as_float], expect: found}
  - {name: as-exponent, args: [as_exponent], expect: found}
  - {name: as-text, args: [as_text], expect: found}
  - {name: quoted, args: [quoted], expect: found}
  - {name: literal, args: [literal], expect: found}
  - {name: unknown-letter, args: [unknown_letter], expect: error}
