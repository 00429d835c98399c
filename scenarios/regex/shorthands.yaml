format: 1
about: The shorthands \d, \s and \w are ASCII unless (?u) is set.
files:
  data/common.yaml: |
    digit: "7"
    digit-mismatch: "٣"
    word: "a_Z9"
    word-mismatch: "é"
    space: "\x20\t\n\v\f\r"
    space-mismatch: "\_"
    not-digit: "٣"
    not-word: "é"
    not-space: "\u2003"
    hexadecimal: "9aF"
    hexadecimal-mismatch: "g"
    in-a-class: "a.b"
    in-a-class-mismatch: "é"
    in-a-negated-class: "a"
    in-a-negated-class-mismatch: "1"
    dash-after-a-shorthand: "a-b"
    unicode-option: "é٣\_"
    option-ends-with-its-group: "éa"
    option-ends-with-its-group-mismatch: "éé"
    line-break: "a\r\n\L"
queries:
  - {name: digit, args: [digit, --type, 'Pattern[/\A\d\z/]'], expect: found}
  - {name: digit-mismatch, args: [digit-mismatch, --type, 'Pattern[/\A\d\z/]'], expect: error}
  - {name: word, args: [word, --type, 'Pattern[/\A\w+\z/]'], expect: found}
  - {name: word-mismatch, args: [word-mismatch, --type, 'Pattern[/\A\w+\z/]'], expect: error}
  - {name: space, args: [space, --type, 'Pattern[/\A\s+\z/]'], expect: found}
  - {name: space-mismatch, args: [space-mismatch, --type, 'Pattern[/\A\s+\z/]'], expect: error}
  - {name: not-digit, args: [not-digit, --type, 'Pattern[/\A\D\z/]'], expect: found}
  - {name: not-word, args: [not-word, --type, 'Pattern[/\A\W\z/]'], expect: found}
  - {name: not-space, args: [not-space, --type, 'Pattern[/\A\S\z/]'], expect: found}
  - {name: hexadecimal, args: [hexadecimal, --type, 'Pattern[/\A\h+\z/]'], expect: found}
  - {name: hexadecimal-mismatch, args: [hexadecimal-mismatch, --type, 'Pattern[/\A\h+\z/]'], expect: error}
  - {name: in-a-class, args: [in-a-class, --type, 'Pattern[/\A[\w.]+\z/]'], expect: found}
  - {name: in-a-class-mismatch, args: [in-a-class-mismatch, --type, 'Pattern[/\A[\w.]+\z/]'], expect: error}
  - {name: in-a-negated-class, args: [in-a-negated-class, --type, 'Pattern[/\A[^\W\d]\z/]'], expect: found}
  - {name: in-a-negated-class-mismatch, args: [in-a-negated-class-mismatch, --type, 'Pattern[/\A[^\W\d]\z/]'], expect: error}
  - {name: dash-after-a-shorthand, args: [dash-after-a-shorthand, --type, 'Pattern[/\A[\w-]+\z/]'], expect: found}
  - {name: unicode-option, args: [unicode-option, --type, 'Pattern[/(?u)\A\w\d\s\z/]'], expect: found}
  - {name: option-ends-with-its-group, args: [option-ends-with-its-group, --type, 'Pattern[/\A(?u:\w)\w\z/]'], expect: found}
  - {name: option-ends-with-its-group-mismatch, args: [option-ends-with-its-group-mismatch, --type, 'Pattern[/\A(?u:\w)\w\z/]'], expect: error}
  - {name: line-break, args: [line-break, --type, 'Pattern[/\A\S\R+\z/]'], expect: found}
