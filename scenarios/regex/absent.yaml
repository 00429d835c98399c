format: 1
about: The absent operator may take all but the last character of what must be absent.
files:
  data/common.yaml: |
    up-to-the-last-character: "xabc"
    not-the-last-character: "xabc"
    backtracks: "xabc"
    sets: "x1f"
    one-character: "ba"
queries:
  - {name: up-to-the-last-character, args: [up-to-the-last-character, --type, 'Pattern[/\A(?~abc)c\z/]'], expect: found}
  - {name: not-the-last-character, args: [not-the-last-character, --type, 'Pattern[/\A(?~abc)\z/]'], expect: error}
  - {name: backtracks, args: [backtracks, --type, 'Pattern[/\A(?~abc)bc\z/]'], expect: found}
  - {name: sets, args: [sets, --type, 'Pattern[/\A(?~\d[a-f])f\z/]'], expect: found}
  - {name: one-character, args: [one-character, --type, 'Pattern[/\A(?~a)\z/]'], expect: error}
