format: 1
about: The float tag converts what typing gives, and reads a string as Ruby's Float() does.
files:
  data/common.yaml: |
    integer: !!float 1
    quoted: !float "2.5"
    octal: !!float 010
    sexagesimal: !!float 1:30
    big-integer: !!float 100000000000000000000
    unsigned-exponent: !!float 1e3
    padded: !!float " 1.5 "
    underscore-in-fraction: !!float 1.2_5
    hexadecimal-with-exponent: !!float 0x1.8p1
    not-octal: !!float 09
queries:
  - {name: integer, args: [integer], expect: found}
  - {name: quoted, args: [quoted], expect: found}
  - {name: octal, args: [octal], expect: found}
  - {name: sexagesimal, args: [sexagesimal], expect: found}
  - {name: big-integer, args: [big-integer], expect: found}
  - {name: unsigned-exponent, args: [unsigned-exponent], expect: found}
  - {name: padded, args: [padded], expect: found}
  - {name: underscore-in-fraction, args: [underscore-in-fraction], expect: found}
  - {name: hexadecimal-with-exponent, args: [hexadecimal-with-exponent], expect: found}
  - {name: not-octal, args: [not-octal], expect: found}
