format: 1
about: A number is what Ruby's Integer() or Float() takes, a whole float is an integer, and the rest is text.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: one file for each query, datadir: environments, path: "%{environment}/case.conf", data_hash: hocon_data}
      - {name: common, path: common.conf, data_hash: hocon_data}
  data/common.conf: |
    integer = 42
    negative = -7
    negative-zero = -0
    octal = 0644
    negative-octal = -010
    not-octal = 089
    double-zero = 00
    beyond-64-bits = 123456789012345678901234567890
    fraction = 1.5
    whole-float = 2.0
    negative-whole-zero = -0.0
    exponent = 1e3
    signed-exponent = 1.5E+1
    negative-exponent = 25e-2
    huge-exponent = 1e23
    underflow = 1e-400
    leading-zero-float = 010.5
    no-whole-part = .5
    negative-no-whole-part = -.5
    no-fraction = 1.
    no-exponent = 1e
    two-dots = 10.0.0.1
    date = 2024-01-31
    lone-minus = -
    hexadecimal = 0x1F
    underscores = 1_000
    with-unit = 10s
    with-spaced-unit = 1.50 MB
    quoted = "12"
  environments/overflow/case.conf: |
    k = 1e400
  environments/plus_sign/case.conf: |
    k = +1
  environments/plus_inside/case.conf: |
    k = 1+2
queries:
  - {name: integer, args: [integer], expect: found}
  - {name: negative, args: [negative], expect: found}
  - {name: negative-zero, args: [negative-zero], expect: found}
  - {name: octal, args: [octal], expect: found}
  - {name: negative-octal, args: [negative-octal], expect: found}
  - {name: not-octal, args: [not-octal], expect: found}
  - {name: double-zero, args: [double-zero], expect: found}
  - {name: beyond-64-bits, args: [beyond-64-bits], expect: found}
  - {name: fraction, args: [fraction], expect: found}
  - {name: whole-float, args: [whole-float], expect: found}
  - {name: negative-whole-zero, args: [negative-whole-zero], expect: found}
  - {name: exponent, args: [exponent], expect: found}
  - {name: signed-exponent, args: [signed-exponent], expect: found}
  - {name: negative-exponent, args: [negative-exponent], expect: found}
  - {name: huge-exponent, args: [huge-exponent], expect: found}
  - {name: underflow, args: [underflow], expect: found}
  - {name: leading-zero-float, args: [leading-zero-float], expect: found}
  - {name: no-whole-part, args: [no-whole-part], expect: found}
  - {name: negative-no-whole-part, args: [negative-no-whole-part], expect: found}
  - {name: no-fraction, args: [no-fraction], expect: found}
  - {name: no-exponent, args: [no-exponent], expect: found}
  - {name: two-dots, args: [two-dots], expect: found}
  - {name: date, args: [date], expect: found}
  - {name: lone-minus, args: [lone-minus], expect: found}
  - {name: hexadecimal, args: [hexadecimal], expect: found}
  - {name: underscores, args: [underscores], expect: found}
  - {name: with-unit, args: [with-unit], expect: found}
  - {name: with-spaced-unit, args: [with-spaced-unit], expect: found}
  - {name: quoted, args: [quoted], expect: found}
  - {name: overflow, args: [k, --environment, overflow], expect: error}
  - {name: plus-sign, args: [k, --environment, plus_sign], expect: error}
  - {name: plus-inside, args: [k, --environment, plus_inside], expect: error}
