format: 1
about: A Boolean, undef and default each have letters that choose a word.
files:
  data/common.yaml: |
    lookup_options:
      boolean_word: {convert_to: [String, '%t']}
      boolean_capital: {convert_to: [String, '%T']}
      boolean_initial: {convert_to: [String, '%#T']}
      yes_or_no: {convert_to: [String, '%y']}
      yes_initial: {convert_to: [String, '%#Y']}
      boolean_padded: {convert_to: [String, '%-7s']}
      boolean_cut: {convert_to: [String, '%.1p']}
      boolean_number: {convert_to: [String, '%03d']}
      boolean_real: {convert_to: [String, '%.1f']}
      boolean_character: {convert_to: [String, '%c']}
      undef_nil: {convert_to: [String, '%n']}
      undef_null: {convert_to: [String, '%#n']}
      undef_undef: {convert_to: [String, '%u']}
      undef_undefined: {convert_to: [String, '%#u']}
      undef_not_available: {convert_to: [String, '%v']}
      undef_not_available_capitals: {convert_to: [String, '%5V']}
      undef_number: {convert_to: [String, '%d']}
      undef_quoted: {convert_to: [String, '%#s']}
      undef_literal: {convert_to: [String, '%p']}
      undef_boolean: {convert_to: [String, '%t']}
      default_capital: {convert_to: [String, '%D']}
      default_quoted: {convert_to: [String, '%#d']}
      default_number: {convert_to: [String, '%x']}
    boolean_word: true
    boolean_capital: false
    boolean_initial: true
    yes_or_no: false
    yes_initial: true
    boolean_padded: true
    boolean_cut: false
    boolean_number: true
    boolean_real: false
    boolean_character: true
    undef_nil: ~
    undef_null: ~
    undef_undef: ~
    undef_undefined: ~
    undef_not_available: ~
    undef_not_available_capitals: ~
    undef_number: ~
    undef_quoted: ~
    undef_literal: ~
    undef_boolean: ~
    default_capital: :default
    default_quoted: :default
    default_number: :default
queries:
  - {name: boolean-word, args: [boolean_word], expect: found}
  - {name: boolean-capital, args: [boolean_capital], expect: found}
  - {name: boolean-initial, args: [boolean_initial], expect: found}
  - {name: yes-or-no, args: [yes_or_no], expect: found}
  - {name: yes-initial, args: [yes_initial], expect: found}
  - {name: boolean-padded, args: [boolean_padded], expect: found}
  - {name: boolean-cut, args: [boolean_cut], expect: found}
  - {name: boolean-number, args: [boolean_number], expect: found}
  - {name: boolean-real, args: [boolean_real], expect: found}
  - {name: boolean-character, args: [boolean_character], expect: error}
  - {name: undef-nil, args: [undef_nil], expect: found}
  - {name: undef-null, args: [undef_null], expect: found}
  - {name: undef-undef, args: [undef_undef], expect: found}
  - {name: undef-undefined, args: [undef_undefined], expect: found}
  - {name: undef-not-available, args: [undef_not_available], expect: found}
  - {name: undef-not-available-capitals, args: [undef_not_available_capitals], expect: found}
  - {name: undef-number, args: [undef_number], expect: found}
  - {name: undef-quoted, args: [undef_quoted], expect: found}
  - {name: undef-literal, args: [undef_literal], expect: found}
  - {name: undef-boolean, args: [undef_boolean], expect: error}
  - {name: default-capital, args: [default_capital], expect: found}
  - {name: default-quoted, args: [default_quoted], expect: found}
  - {name: default-number, args: [default_number], expect: error}
