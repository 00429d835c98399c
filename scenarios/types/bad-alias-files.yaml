format: 1
about: An alias's file holds that one definition and nothing else.
files:
  data/common.yaml: |
    lookup_options:
      carriage_returns: {convert_to: 'M::Returns'}
      comment_ends_only_at_a_line_feed: {convert_to: 'M::Swallowed'}
      semicolon: {convert_to: 'M::Ended'}
      empty: {convert_to: 'M::Empty'}
      misnamed: {convert_to: 'M::Misnamed'}
      two_definitions: {convert_to: 'M::Two'}
      code_after_it: {convert_to: 'M::Code'}
      syntax_error: {convert_to: 'M::Broken'}
      not_a_type: {convert_to: 'M::Value'}
      byte_order_mark: {convert_to: 'M::Marked'}
      no_name: {convert_to: 'M::Unnamed'}
      unicode_blanks: {convert_to: 'M::Spaced'}
    carriage_returns: a
    comment_ends_only_at_a_line_feed: a
    semicolon: a
    empty: a
    misnamed: a
    two_definitions: a
    code_after_it: a
    syntax_error: a
    not_a_type: a
    byte_order_mark: a
    no_name: a
    unicode_blanks: a
  modules/m/types/empty.pp: |
    # Nothing here.
  modules/m/types/misnamed.pp: |
    type M::Other = String
  modules/m/types/two.pp: |
    type M::Two = String
    type M::Three = String
  modules/m/types/code.pp: |
    type M::Code = String
    notice('a')
  modules/m/types/broken.pp: |
    type M::Broken = String[1
  modules/m/types/value.pp: |
    type M::Value = 'a'
  modules/m/types/marked.pp: "\uFEFFtype M::Marked = String\n"
  modules/m/types/unnamed.pp: |
    type = String
  modules/m/types/spaced.pp: "type\u00A0M::Spaced =\u2003String\n"
  modules/m/types/returns.pp: "type M::Returns =\r  String\r"
  modules/m/types/swallowed.pp: "# Saved on an old Mac.\rtype M::Swallowed = String\r"
  modules/m/types/ended.pp: |
    type M::Ended = String;
queries:
  - {name: carriage-returns, args: [carriage_returns], expect: found}
  - {name: comment-ends-only-at-a-line-feed, args: [comment_ends_only_at_a_line_feed], expect: error}
  - {name: semicolon, args: [semicolon], expect: error}
  - {name: empty, args: [empty], expect: error}
  - {name: misnamed, args: [misnamed], expect: error}
  - {name: two-definitions, args: [two_definitions], expect: error}
  - {name: code-after-it, args: [code_after_it], expect: error}
  - {name: syntax-error, args: [syntax_error], expect: error}
  - {name: not-a-type, args: [not_a_type], expect: error}
  - {name: byte-order-mark, args: [byte_order_mark], expect: error}
  - {name: no-name, args: [no_name], expect: error}
  - {name: unicode-blanks, args: [unicode_blanks], expect: found}
