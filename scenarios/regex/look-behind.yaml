format: 1
about: A look-behind may hold a negative one, and may stand at the very end of the text.
files:
  data/common.yaml: |
    negative-inside-positive: "ab"
    negative-inside-positive-mismatch: "xab"
    after-the-end: "aa"
    after-the-end-mismatch: "a "
    before-the-end: "ba"
    before-the-end-mismatch: "ab"
    before-a-final-newline: "a\n"
    grapheme: "a"
queries:
  - {name: negative-inside-positive, args: [negative-inside-positive, --type, 'Pattern[/(?<=(?<!x)a)b/]'], expect: found}
  - {name: negative-inside-positive-mismatch, args: [negative-inside-positive-mismatch, --type, 'Pattern[/(?<=(?<!x)a)b/]'], expect: error}
  - {name: after-the-end, args: [after-the-end, --type, 'Pattern[/\z(?<=\S)/]'], expect: found}
  - {name: after-the-end-mismatch, args: [after-the-end-mismatch, --type, 'Pattern[/\z(?<=\S)/]'], expect: error}
  - {name: before-the-end, args: [before-the-end, --type, 'Pattern[/(?i)(?<!b)\z/]'], expect: found}
  - {name: before-the-end-mismatch, args: [before-the-end-mismatch, --type, 'Pattern[/(?i)(?<!b)\z/]'], expect: error}
  - {name: before-a-final-newline, args: [before-a-final-newline, --type, 'Pattern[/(?<=a)\Z/]'], expect: found}
  - {name: grapheme, args: [grapheme, --type, 'Pattern[/(?<=\X)/]'], expect: error}
