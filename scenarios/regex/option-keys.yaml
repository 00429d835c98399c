format: 1
about: A lookup_options key that starts with a caret is a pattern, searched for in the key.
files:
  data/common.yaml: |
    lookup_options:
      '^app::': {convert_to: Integer}
      '^exact$': {convert_to: Integer}
      '^dot.key$': {convert_to: Integer}
      '^left|right$': {convert_to: Integer}
      '^(?i)upper$': {convert_to: Integer}
      '^\w+::port$': {convert_to: Integer}
      'plain.*': {convert_to: Integer}
    app::a: "1"
    my_app::a: "1"
    exact: "1"
    exactly: "1"
    dot_key: "1"
    far_right: "1"
    UPPER: "1"
    db::port: "1"
    é::port: "1"
    plain_key: "1"
queries:
  - {name: literal-prefix, args: ['app::a'], expect: found}
  - {name: prefix-elsewhere, args: ['my_app::a'], expect: found}
  - {name: whole-key, args: [exact], expect: found}
  - {name: longer-key, args: [exactly], expect: found}
  - {name: dot-matches-anything, args: [dot_key], expect: found}
  - {name: unanchored-alternative, args: [far_right], expect: found}
  - {name: inline-option, args: [UPPER], expect: found}
  - {name: ascii-word, args: ['db::port'], expect: found}
  - {name: accent-is-no-word, args: ['é::port'], expect: found}
  - {name: no-caret-no-pattern, args: [plain_key], expect: found}
