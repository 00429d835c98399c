format: 1
about: Brackets match one character of a set, and have no POSIX classes.
args: [--merge, unique]
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: given by a fact, glob: "%{pattern}"}
  data/a.yaml: "k: [a.yaml]\n"
  data/b.yaml: "k: [b.yaml]\n"
  data/c.yaml: "k: [c.yaml]\n"
  data/B.yaml: "k: [B.yaml]\n"
  data/1.yaml: "k: ['1.yaml']\n"
  data/-.yaml: "k: [-.yaml]\n"
  'data/].yaml': "k: ['].yaml']\n"
  'data/^.yaml': "k: ['^.yaml']\n"
  'data/é.yaml': "k: ['é.yaml']\n"
  'data/[.yaml': "k: ['[.yaml']\n"
  facts/list.yaml: "pattern: '[ca].yaml'\n"
  facts/range.yaml: "pattern: '[a-b].yaml'\n"
  facts/two-ranges.yaml: "pattern: '[0-9A-Z].yaml'\n"
  facts/reversed-range.yaml: "pattern: '[c-a].yaml'\n"
  facts/negated-with-exclamation-mark.yaml: "pattern: '[!a-c].yaml'\n"
  facts/negated-with-caret.yaml: "pattern: '[^a-z].yaml'\n"
  facts/caret-later.yaml: "pattern: '[a^].yaml'\n"
  facts/dash-first.yaml: "pattern: '[-a].yaml'\n"
  facts/dash-last.yaml: "pattern: '[a-].yaml'\n"
  facts/escaped-dash.yaml: |
    pattern: '[a\-c].yaml'
  facts/escaped-bracket.yaml: |
    pattern: '[\]].yaml'
  facts/opening-bracket.yaml: "pattern: '[[].yaml'\n"
  facts/accent.yaml: "pattern: '[è-ê].yaml'\n"
  facts/empty-set.yaml: "pattern: '[].yaml'\n"
  facts/bracket-first.yaml: "pattern: '[]a].yaml'\n"
  facts/negated-empty-set.yaml: "pattern: '[!].yaml'\n"
  facts/unclosed.yaml: "pattern: '[.yaml'\n"
  facts/unclosed-range.yaml: "pattern: '[a-'\n"
  facts/posix-class.yaml: "pattern: '[[:alpha:]].yaml'\n"
  facts/slash-inside.yaml: "pattern: '[a/].yaml'\n"
queries:
  - {name: list, args: [k, --facts, facts/list.yaml], expect: found}
  - {name: range, args: [k, --facts, facts/range.yaml], expect: found}
  - {name: two-ranges, args: [k, --facts, facts/two-ranges.yaml], expect: found}
  - {name: reversed-range, args: [k, --facts, facts/reversed-range.yaml], expect: found}
  - {name: negated-with-exclamation-mark, args: [k, --facts, facts/negated-with-exclamation-mark.yaml], expect: found}
  - {name: negated-with-caret, args: [k, --facts, facts/negated-with-caret.yaml], expect: found}
  - {name: caret-later, args: [k, --facts, facts/caret-later.yaml], expect: found}
  - {name: dash-first, args: [k, --facts, facts/dash-first.yaml], expect: found}
  - {name: dash-last, args: [k, --facts, facts/dash-last.yaml], expect: found}
  - {name: escaped-dash, args: [k, --facts, facts/escaped-dash.yaml], expect: found}
  - {name: escaped-bracket, args: [k, --facts, facts/escaped-bracket.yaml], expect: found}
  - {name: opening-bracket, args: [k, --facts, facts/opening-bracket.yaml], expect: found}
  - {name: accent, args: [k, --facts, facts/accent.yaml], expect: found}
  - {name: empty-set, args: [k, --facts, facts/empty-set.yaml], expect: miss}
  - {name: bracket-first, args: [k, --facts, facts/bracket-first.yaml], expect: miss}
  - {name: negated-empty-set, args: [k, --facts, facts/negated-empty-set.yaml], expect: found}
  - {name: unclosed, args: [k, --facts, facts/unclosed.yaml], expect: miss}
  - {name: unclosed-range, args: [k, --facts, facts/unclosed-range.yaml], expect: miss}
  - {name: posix-class, args: [k, --facts, facts/posix-class.yaml], expect: miss}
  - {name: slash-inside, args: [k, --facts, facts/slash-inside.yaml], expect: found}
