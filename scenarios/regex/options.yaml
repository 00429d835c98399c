format: 1
about: Inline options last to the end of their group, and m lets a dot match a newline.
files:
  data/common.yaml: |
    ignore-case: "ÉCOLE"
    option-turned-off: "Ab"
    option-turned-off-mismatch: "AB"
    option-swallows-alternatives: "aC"
    option-swallows-alternatives-mismatch: "c"
    dot-and-newline-mismatch: "a\nb"
    multiline: "a\nb"
    extended: "a bb"
    extended-keeps-spaces-in-a-class: "a a"
    comment-group: "ab"
    ignore-case-and-word-mismatch: "\u212a"
    ignore-case-and-not-word: "_"
    ignore-case-and-not-word-mismatch: "k"
    ignore-case-and-property: "A"
    ignore-case-and-negated-property: "1"
    ignore-case-and-negated-property-mismatch: "A"
queries:
  - {name: ignore-case, args: [ignore-case, --type, 'Pattern[/(?i)\Aécole\z/]'], expect: found}
  - {name: option-turned-off, args: [option-turned-off, --type, 'Pattern[/(?i)a(?-i)b/]'], expect: found}
  - {name: option-turned-off-mismatch, args: [option-turned-off-mismatch, --type, 'Pattern[/(?i)a(?-i)b/]'], expect: error}
  - {name: option-swallows-alternatives, args: [option-swallows-alternatives, --type, 'Pattern[/\Aa(?i)b|c/]'], expect: found}
  - {name: option-swallows-alternatives-mismatch, args: [option-swallows-alternatives-mismatch, --type, 'Pattern[/\Aa(?i)b|c/]'], expect: error}
  - {name: dot-and-newline-mismatch, args: [dot-and-newline-mismatch, --type, 'Pattern[/a.b/]'], expect: error}
  - {name: multiline, args: [multiline, --type, 'Pattern[/(?m)a.b/]'], expect: found}
  - {name: extended, args: [extended, --type, 'Pattern[/(?x) \A a \ b + \z # [ comment/]'], expect: found}
  - {name: extended-keeps-spaces-in-a-class, args: [extended-keeps-spaces-in-a-class, --type, 'Pattern[/(?x)\A[a ]+\z/]'], expect: found}
  - {name: comment-group, args: [comment-group, --type, 'Pattern[/\Aa(?#[\))b\z/]'], expect: found}
  - {name: ignore-case-and-word-mismatch, args: [ignore-case-and-word-mismatch, --type, 'Pattern[/(?i)\A\w\z/]'], expect: error}
  - {name: ignore-case-and-not-word, args: [ignore-case-and-not-word, --type, 'Pattern[/(?i)\A[\W_]\z/]'], expect: found}
  - {name: ignore-case-and-not-word-mismatch, args: [ignore-case-and-not-word-mismatch, --type, 'Pattern[/(?i)\A[\W_]\z/]'], expect: error}
  - {name: ignore-case-and-property, args: [ignore-case-and-property, --type, 'Pattern[/(?i)\A\p{Lower}\z/]'], expect: found}
  - {name: ignore-case-and-negated-property, args: [ignore-case-and-negated-property, --type, 'Pattern[/(?i)\A\P{Lower}\z/]'], expect: found}
  - {name: ignore-case-and-negated-property-mismatch, args: [ignore-case-and-negated-property-mismatch, --type, 'Pattern[/(?i)\A\P{Lower}\z/]'], expect: error}
