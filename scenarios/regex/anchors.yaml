format: 1
about: Caret and dollar match at every line; only \A and \z mean the whole string.
files:
  data/common.yaml: |
    unanchored: "abcd"
    unanchored-mismatch: "acbd"
    line-start: "a\nb"
    line-start-mismatch: "ab"
    line-end: "a\nb"
    line-end-mismatch: "ab"
    whole-line: "abc\nab"
    whole-line-mismatch: "abc\ncab"
    carriage-return-mismatch: "a\r\n"
    string-start-mismatch: "a\nb"
    string-end-mismatch: "a\n"
    end-before-newline: "a\n"
    end-before-newline-mismatch: "a\n\n"
    no-line-after-final-newline-mismatch: "a\n"
    unicode-word-boundary: "a-"
    unicode-word-boundary-mismatch: "aé"
    ascii-word-boundary: "aé"
    ascii-word-boundary-mismatch: "ab"
    repeated-anchor: "abc"
    repeated-look-ahead: "a"
queries:
  - {name: unanchored, args: [unanchored, --type, 'Pattern[/bc/]'], expect: found}
  - {name: unanchored-mismatch, args: [unanchored-mismatch, --type, 'Pattern[/bc/]'], expect: error}
  - {name: line-start, args: [line-start, --type, 'Pattern[/^b/]'], expect: found}
  - {name: line-start-mismatch, args: [line-start-mismatch, --type, 'Pattern[/^b/]'], expect: error}
  - {name: line-end, args: [line-end, --type, 'Pattern[/a$/]'], expect: found}
  - {name: line-end-mismatch, args: [line-end-mismatch, --type, 'Pattern[/a$/]'], expect: error}
  - {name: whole-line, args: [whole-line, --type, 'Pattern[/^ab$/]'], expect: found}
  - {name: whole-line-mismatch, args: [whole-line-mismatch, --type, 'Pattern[/^ab$/]'], expect: error}
  - {name: carriage-return-mismatch, args: [carriage-return-mismatch, --type, 'Pattern[/^a+$/]'], expect: error}
  - {name: string-start-mismatch, args: [string-start-mismatch, --type, 'Pattern[/\Ab/]'], expect: error}
  - {name: string-end-mismatch, args: [string-end-mismatch, --type, 'Pattern[/a\z/]'], expect: error}
  - {name: end-before-newline, args: [end-before-newline, --type, 'Pattern[/a\Z/]'], expect: found}
  - {name: end-before-newline-mismatch, args: [end-before-newline-mismatch, --type, 'Pattern[/a\Z/]'], expect: error}
  - {name: no-line-after-final-newline-mismatch, args: [no-line-after-final-newline-mismatch, --type, 'Pattern[/\n^/]'], expect: error}
  - {name: unicode-word-boundary, args: [unicode-word-boundary, --type, 'Pattern[/a\b/]'], expect: found}
  - {name: unicode-word-boundary-mismatch, args: [unicode-word-boundary-mismatch, --type, 'Pattern[/a\b/]'], expect: error}
  - {name: ascii-word-boundary, args: [ascii-word-boundary, --type, 'Pattern[/(?a)a\b/]'], expect: found}
  - {name: ascii-word-boundary-mismatch, args: [ascii-word-boundary-mismatch, --type, 'Pattern[/(?a)a\b/]'], expect: error}
  - {name: repeated-anchor, args: [repeated-anchor, --type, 'Pattern[/\Aa^*b$?c/]'], expect: found}
  - {name: repeated-look-ahead, args: [repeated-look-ahead, --type, 'Pattern[/\A(?=b)*a/]'], expect: found}
