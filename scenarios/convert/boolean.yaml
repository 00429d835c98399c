format: 1
about: Boolean takes six words in any case, and any number, of which only zero is false.
files:
  data/common.yaml: |
    lookup_options:
      word_true: {convert_to: Boolean}
      capitals: {convert_to: Boolean}
      word_yes: {convert_to: Boolean}
      letter_n: {convert_to: Boolean}
      word_on: {convert_to: Boolean}
      digit: {convert_to: Boolean}
      empty: {convert_to: Boolean}
      zero: {convert_to: Boolean}
      negative: {convert_to: Boolean}
      real_zero: {convert_to: Boolean}
      small_real: {convert_to: Boolean}
      undef: {convert_to: Boolean}
      other_value: {convert_to: 'Boolean[true]'}
    word_true: "true"
    capitals: "FALSE"
    word_yes: "Yes"
    letter_n: "n"
    word_on: "on"
    digit: "1"
    empty: ""
    zero: 0
    negative: -1
    real_zero: 0.0
    small_real: 0.1
    undef: ~
    other_value: "no"
queries:
  - {name: word-true, args: [word_true], expect: found}
  - {name: capitals, args: [capitals], expect: found}
  - {name: word-yes, args: [word_yes], expect: found}
  - {name: letter-n, args: [letter_n], expect: found}
  - {name: word-on, args: [word_on], expect: error}
  - {name: digit, args: [digit], expect: error}
  - {name: empty, args: [empty], expect: error}
  - {name: zero, args: [zero], expect: found}
  - {name: negative, args: [negative], expect: found}
  - {name: real-zero, args: [real_zero], expect: found}
  - {name: small-real, args: [small_real], expect: found}
  - {name: undef, args: [undef], expect: error}
  - {name: other-value, args: [other_value], expect: error}
