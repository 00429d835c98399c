format: 1
about: A String can be padded, cut, quoted, trimmed or changed in case, all by characters.
files:
  data/common.yaml: |
    lookup_options:
      padded: {convert_to: [String, '%5s']}
      cut: {convert_to: [String, '%-4.2s']}
      quoted: {convert_to: [String, '%p']}
      backslashes: {convert_to: [String, '%p']}
      double_quoted: {convert_to: [String, '%#p']}
      control_character: {convert_to: [String, '%p']}
      capitalized: {convert_to: [String, '%c']}
      segments: {convert_to: [String, '%C']}
      upper: {convert_to: [String, '%u']}
      lower: {convert_to: [String, '%d']}
      upper_quoted: {convert_to: [String, '%#8u']}
      trimmed: {convert_to: [String, '%t']}
      upper_accents: {convert_to: [String, '%u']}
      lower_accents: {convert_to: [String, '%d']}
      capitalized_accent: {convert_to: [String, '%c']}
      capitalized_ligature: {convert_to: [String, '%c']}
      capitalized_digraph: {convert_to: [String, '%c']}
      capitalized_georgian: {convert_to: [String, '%c']}
      binary_data_quoted: {convert_to: [String, '%p']}
      binary_data_upper: {convert_to: [String, '%#u']}
      number_letter: {convert_to: [String, '%x']}
    padded: é
    cut: éàü
    quoted: it's
    backslashes: 'a\b\'
    double_quoted: 'a"$b'
    control_character: "a\x01\r"
    capitalized: hELLO wORLD
    segments: "apache::mod::SSL::"
    upper: abc
    lower: ABC
    upper_quoted: abc
    trimmed: " \ta b\n\0"
    upper_accents: straße é
    lower_accents: İSTANBUL É
    capitalized_accent: éCOLE
    capitalized_ligature: ﬁN
    capitalized_digraph: ǆa
    capitalized_georgian: ᲐᲑ
    binary_data_quoted: !!binary /2E=
    binary_data_upper: !!binary w6lh
    number_letter: "12"
queries:
  - {name: padded, args: [padded], expect: found}
  - {name: cut, args: [cut], expect: found}
  - {name: quoted, args: [quoted], expect: found}
  - {name: backslashes, args: [backslashes], expect: found}
  - {name: double-quoted, args: [double_quoted], expect: found}
  - {name: control-character, args: [control_character], expect: found}
  - {name: capitalized, args: [capitalized], expect: found}
  - {name: segments, args: [segments], expect: found}
  - {name: upper, args: [upper], expect: found}
  - {name: lower, args: [lower], expect: found}
  - {name: upper-quoted, args: [upper_quoted], expect: found}
  - {name: trimmed, args: [trimmed], expect: found}
  - {name: upper-accents, args: [upper_accents], expect: found}
  - {name: lower-accents, args: [lower_accents], expect: found}
  - {name: capitalized-accent, args: [capitalized_accent], expect: found}
  - {name: capitalized-ligature, args: [capitalized_ligature], expect: found}
  - {name: capitalized-digraph, args: [capitalized_digraph], expect: found}
  - {name: capitalized-georgian, args: [capitalized_georgian], expect: found}
  - {name: binary-data-quoted, args: [binary_data_quoted], expect: found}
  - {name: binary-data-upper, args: [binary_data_upper], expect: found}
  - {name: number-letter, args: [number_letter], expect: error}
