format: 1
about: A Float takes Ruby's directives, which round an apparent tie to even where C looks at the exact binary value.
files:
  data/common.yaml: |
    lookup_options:
      places: {convert_to: [String, '%.2f']}
      apparent_tie_up: {convert_to: [String, '%.2f']}
      apparent_tie_down: {convert_to: [String, '%.2f']}
      no_places: {convert_to: [String, '%.0f']}
      point_kept: {convert_to: [String, '%#.0f']}
      many_places: {convert_to: [String, '%.20f']}
      zeros: {convert_to: [String, '%+09.2f']}
      negative_zero: {convert_to: [String, '%.1f']}
      exponent: {convert_to: [String, '%.2e']}
      exponent_capital: {convert_to: [String, '%E']}
      general: {convert_to: [String, '%g']}
      general_large: {convert_to: [String, '%G']}
      general_keeps_zeros: {convert_to: [String, '%#g']}
      general_small_keeps_zeros: {convert_to: [String, '%#.3g']}
      hexadecimal: {convert_to: [String, '%a']}
      hexadecimal_rounds_up: {convert_to: [String, '%.0a']}
      hexadecimal_zeros: {convert_to: [String, '%012.1A']}
      infinite: {convert_to: [String, '%+8f']}
      nan: {convert_to: [String, '%e']}
      cut_to_integer: {convert_to: [String, '%d']}
      cut_to_hexadecimal: {convert_to: [String, '%x']}
      infinite_integer: {convert_to: [String, '%d']}
      shortest: {convert_to: [String, '%s']}
      literal: {convert_to: [String, '%p']}
      character: {convert_to: [String, '%c']}
    places: 3.14159
    apparent_tie_up: 2.675
    apparent_tie_down: 2.665
    no_places: 2.5
    point_kept: 2.0
    many_places: 0.1
    zeros: 1.5
    negative_zero: -0.0
    exponent: 12345.678
    exponent_capital: 0.00012
    general: 100000.0
    general_large: 10000000.0
    general_keeps_zeros: 1.5
    general_small_keeps_zeros: 0.00001
    hexadecimal: 0.1
    hexadecimal_rounds_up: 1.9
    hexadecimal_zeros: -1.5
    infinite: .inf
    nan: .nan
    cut_to_integer: -2.9
    cut_to_hexadecimal: 255.9
    infinite_integer: .inf
    shortest: 1.0e+20
    literal: 0.1
    character: 65.0
queries:
  - {name: places, args: [places], expect: found}
  - {name: apparent-tie-up, args: [apparent_tie_up], expect: found}
  - {name: apparent-tie-down, args: [apparent_tie_down], expect: found}
  - {name: no-places, args: [no_places], expect: found}
  - {name: point-kept, args: [point_kept], expect: found}
  - {name: many-places, args: [many_places], expect: found,
     oracles: {jruby: {expect: found, deviation: jruby-number-and-time-text, puppet: {output: '"0.10000000000000000000"'}, ours: {outcome: found, output: '"0.10000000000000000555"'}}}}
  - {name: zeros, args: [zeros], expect: found}
  - {name: negative-zero, args: [negative_zero], expect: found}
  - {name: exponent, args: [exponent], expect: found}
  - {name: exponent-capital, args: [exponent_capital], expect: found}
  - {name: general, args: [general], expect: found}
  - {name: general-large, args: [general_large], expect: found}
  - {name: general-keeps-zeros, args: [general_keeps_zeros], expect: found}
  - {name: general-small-keeps-zeros, args: [general_small_keeps_zeros], expect: found}
  - {name: hexadecimal, args: [hexadecimal], expect: found}
  - {name: hexadecimal-rounds-up, args: [hexadecimal_rounds_up], expect: found,
     oracles: {jruby: {expect: found, deviation: jruby-number-and-time-text, puppet: {output: '"0x1.p+0"'}, ours: {outcome: found, output: '"0x1p+1"'}}}}
  - {name: hexadecimal-zeros, args: [hexadecimal_zeros], expect: found,
     oracles: {jruby: {expect: found, deviation: jruby-number-and-time-text, puppet: {output: '"-0X00001.8P+0"'}, ours: {outcome: found, output: '"-0X0001.8P+0"'}}}}
  - {name: infinite, args: [infinite], expect: found}
  - {name: nan, args: [nan], expect: found}
  - {name: cut-to-integer, args: [cut_to_integer], expect: found}
  - {name: cut-to-hexadecimal, args: [cut_to_hexadecimal], expect: found}
  - {name: infinite-integer, args: [infinite_integer], expect: error}
  - {name: shortest, args: [shortest], expect: found}
  - {name: literal, args: [literal], expect: found}
  - {name: character, args: [character], expect: error}
