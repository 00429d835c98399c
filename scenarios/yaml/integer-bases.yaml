format: 1
about: A leading 0 means octal, 0x hexadecimal and 0b binary; a digit outside the base makes a string.
files:
  data/common.yaml: |
    file-mode: 0644
    negative-octal: -010
    all-zeros: 000
    octal-with-eight: 089
    octal-with-separators: 0_7,7
    zero-and-underscore: 0_
    octal-letter-o: 0o17
    hexadecimal: 0xFf
    signed-hexadecimal: -0x10
    hexadecimal-with-separators: 0x_ff_ff
    capital-x: 0X10
    bad-hexadecimal-digit: 0xfg
    prefix-alone: 0x
    sign-after-prefix: 0x-1
    binary: 0b101
    bad-binary-digit: 0b12
    big-hexadecimal: 0xffffffffffffffffffffffffffffffff
    big-negative-octal: -07777777777777777777777777777
    big-binary: 0b10000000000000000000000000000000000000000000000000000000000000001
queries:
  - {name: file-mode, args: [file-mode], expect: found}
  - {name: negative-octal, args: [negative-octal], expect: found}
  - {name: all-zeros, args: [all-zeros], expect: found}
  - {name: octal-with-eight, args: [octal-with-eight], expect: found}
  - {name: octal-with-separators, args: [octal-with-separators], expect: found}
  - {name: zero-and-underscore, args: [zero-and-underscore], expect: found}
  - {name: octal-letter-o, args: [octal-letter-o], expect: found}
  - {name: hexadecimal, args: [hexadecimal], expect: found}
  - {name: signed-hexadecimal, args: [signed-hexadecimal], expect: found}
  - {name: hexadecimal-with-separators, args: [hexadecimal-with-separators], expect: found}
  - {name: capital-x, args: [capital-x], expect: found}
  - {name: bad-hexadecimal-digit, args: [bad-hexadecimal-digit], expect: found}
  - {name: prefix-alone, args: [prefix-alone], expect: found}
  - {name: sign-after-prefix, args: [sign-after-prefix], expect: found}
  - {name: binary, args: [binary], expect: found}
  - {name: bad-binary-digit, args: [bad-binary-digit], expect: found}
  - {name: big-hexadecimal, args: [big-hexadecimal], expect: found}
  - {name: big-negative-octal, args: [big-negative-octal], expect: found}
  - {name: big-binary, args: [big-binary], expect: found}
