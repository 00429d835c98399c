format: 1
about: Braces are a quantifier only when they hold a count.
files:
  data/common.yaml: |
    exact: "aa"
    exact-mismatch: "aaa"
    at-most: "aa"
    at-most-mismatch: "aaa"
    no-count: "a{,}{x}"
    optional-count: "\x61a"
    optional-count-mismatch: "a"
    plus-after-a-count-repeats: "aa"
    possessive-mismatch: "aaa"
    lazy: "aa"
queries:
  - {name: exact, args: [exact, --type, 'Pattern[/\Aa{2}\z/]'], expect: found}
  - {name: exact-mismatch, args: [exact-mismatch, --type, 'Pattern[/\Aa{2}\z/]'], expect: error}
  - {name: at-most, args: [at-most, --type, 'Pattern[/\Aa{,2}\z/]'], expect: found}
  - {name: at-most-mismatch, args: [at-most-mismatch, --type, 'Pattern[/\Aa{,2}\z/]'], expect: error}
  - {name: no-count, args: [no-count, --type, 'Pattern[/\Aa{,}{x}\z/]'], expect: found}
  - {name: optional-count, args: [optional-count, --type, 'Pattern[/\Aa{2}?\z/]'], expect: found}
  - {name: optional-count-mismatch, args: [optional-count-mismatch, --type, 'Pattern[/\Aa{2}?\z/]'], expect: error}
  - {name: plus-after-a-count-repeats, args: [plus-after-a-count-repeats, --type, 'Pattern[/\Aa{1,2}+a\z/]'], expect: found}
  - {name: possessive-mismatch, args: [possessive-mismatch, --type, 'Pattern[/\Aa*+a/]'], expect: error}
  - {name: lazy, args: [lazy, --type, 'Pattern[/\A(?>a+?)a\z/]'], expect: found}
