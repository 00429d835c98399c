format: 1
about: Regexp compiles a string, or with the argument true its escaped text, and prints as Ruby's Regexp#to_s does.
files:
  data/common.yaml: |
    lookup_options:
      plain: {convert_to: Regexp}
      empty: {convert_to: Regexp}
      slash: {convert_to: Regexp}
      control_characters: {convert_to: Regexp}
      leading_options: {convert_to: Regexp}
      option_group: {convert_to: Regexp}
      two_groups: {convert_to: Regexp}
      escaped: {convert_to: [Regexp, true]}
      unbalanced: {convert_to: Regexp}
      number: {convert_to: Regexp}
      same_source: {convert_to: 'Regexp[/a/]'}
      other_source: {convert_to: 'Regexp[/a/]'}
      mixed: {convert_to: Regexp}
      coded: {convert_to: Regexp}
      ascii_code: {convert_to: Regexp}
      literals: {convert_to: String}
    plain: a+b
    empty: ""
    slash: a/b\/c
    control_characters: "a\x01\n"
    leading_options: (?i)(?m-x)abc
    option_group: (?mi:abc)
    two_groups: (?i:a)|(b)
    escaped: a.b c*
    unbalanced: (a
    number: 1
    same_source: a
    other_source: b
    mixed: "é/😀"
    coded: \u00e9
    ascii_code: \x41
    list: ["%{alias('mixed')}", "%{alias('slash')}", "%{alias('control_characters')}"]
    literals: ["%{alias('coded')}", "%{alias('ascii_code')}"]
queries:
  - {name: plain, args: [plain], expect: found}
  - {name: empty, args: [empty], expect: found}
  - {name: slash, args: [slash], expect: found}
  - {name: control-characters, args: [control_characters], expect: found}
  - {name: leading-options, args: [leading_options], expect: found}
  - {name: option-group, args: [option_group], expect: found}
  - {name: two-groups, args: [two_groups], expect: found}
  - {name: escaped, args: [escaped], expect: found}
  - {name: unbalanced, args: [unbalanced], expect: error}
  - {name: number, args: [number], expect: error}
  - {name: same-source, args: [same_source], expect: found}
  - {name: other-source, args: [other_source], expect: error}
  - {name: literals, args: [literals], expect: found}
  - {name: list-as-s, args: [list, --render-as, s], expect: found}
