format: 1
about: POSIX brackets and properties are Unicode unless (?a) is set.
files:
  data/common.yaml: |
    alpha: "é東"
    negated-posix: "a"
    negated-posix-mismatch: "٣"
    ascii-option: "a"
    ascii-option-mismatch: "é"
    punct-has-symbols: "$+<=>^`|~!¿"
    punct-has-symbols-mismatch: "€"
    punct-property-has-none: "!"
    punct-property-has-none-mismatch: "$"
    posix-punct-property: "$!"
    script: "αβ"
    script-mismatch: "ab"
    caret-in-a-property: "a"
    caret-in-a-property-mismatch: "A"
    intersection: "ab"
    intersection-mismatch: "a1"
    bracket-first: "]a"
    backspace: "\b"
    posix-name-without-brackets: "pal:"
    posix-name-without-brackets-mismatch: "b"
queries:
  - {name: alpha, args: [alpha, --type, 'Pattern[/\A[[:alpha:]]+\z/]'], expect: found}
  - {name: negated-posix, args: [negated-posix, --type, 'Pattern[/\A[[:^digit:]]\z/]'], expect: found}
  - {name: negated-posix-mismatch, args: [negated-posix-mismatch, --type, 'Pattern[/\A[[:^digit:]]\z/]'], expect: error}
  - {name: ascii-option, args: [ascii-option, --type, 'Pattern[/(?a)\A[[:alpha:]]\z/]'], expect: found}
  - {name: ascii-option-mismatch, args: [ascii-option-mismatch, --type, 'Pattern[/(?a)\A[[:alpha:]]\z/]'], expect: error}
  - {name: punct-has-symbols, args: [punct-has-symbols, --type, 'Pattern[/\A[[:punct:]]+\z/]'], expect: found}
  - {name: punct-has-symbols-mismatch, args: [punct-has-symbols-mismatch, --type, 'Pattern[/\A[[:punct:]]+\z/]'], expect: error}
  - {name: punct-property-has-none, args: [punct-property-has-none, --type, 'Pattern[/\A\p{Punct}\z/]'], expect: found}
  - {name: punct-property-has-none-mismatch, args: [punct-property-has-none-mismatch, --type, 'Pattern[/\A\p{Punct}\z/]'], expect: error}
  - {name: posix-punct-property, args: [posix-punct-property, --type, 'Pattern[/\A\p{XPosixPunct}+\z/]'], expect: found}
  - {name: script, args: [script, --type, 'Pattern[/\A\p{Greek}+\z/]'], expect: found}
  - {name: script-mismatch, args: [script-mismatch, --type, 'Pattern[/\A\p{Greek}+\z/]'], expect: error}
  - {name: caret-in-a-property, args: [caret-in-a-property, --type, 'Pattern[/\A\p{^Lu}\z/]'], expect: found}
  - {name: caret-in-a-property-mismatch, args: [caret-in-a-property-mismatch, --type, 'Pattern[/\A\p{^Lu}\z/]'], expect: error}
  - {name: intersection, args: [intersection, --type, 'Pattern[/\A[\w&&[^\d_]]+\z/]'], expect: found}
  - {name: intersection-mismatch, args: [intersection-mismatch, --type, 'Pattern[/\A[\w&&[^\d_]]+\z/]'], expect: error}
  - {name: bracket-first, args: [bracket-first, --type, 'Pattern[/\A[]a]+\z/]'], expect: found}
  - {name: backspace, args: [backspace, --type, 'Pattern[/\A[\b]\z/]'], expect: found}
  - {name: posix-name-without-brackets, args: [posix-name-without-brackets, --type, 'Pattern[/\A[:alpha:]+\z/]'], expect: found}
  - {name: posix-name-without-brackets-mismatch, args: [posix-name-without-brackets-mismatch, --type, 'Pattern[/\A[:alpha:]+\z/]'], expect: error}
