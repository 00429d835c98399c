format: 1
about: A backslash makes the next character literal.
args: [--merge, unique]
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: given by a fact, glob: "%{pattern}"}
  'data/*.yaml': "k: ['*.yaml']\n"
  data/a.yaml: "k: [a.yaml]\n"
  'data/[a].yaml': "k: ['[a].yaml']\n"
  'data/{a}.yaml': "k: ['{a}.yaml']\n"
  'data/a,b.yaml': "k: ['a,b.yaml']\n"
  'data/a}.yaml': "k: ['a}.yaml']\n"
  'data/a\b.yaml': |
    k: ['a\b.yaml']
  data/sub/a.yaml: "k: [sub/a.yaml]\n"
  facts/star.yaml: |
    pattern: '\*.yaml'
  facts/star-beside-a-wildcard.yaml: |
    pattern: '\*.y*'
  facts/brackets.yaml: |
    pattern: '\[a\].yaml'
  facts/unescaped-brackets.yaml: "pattern: '[a].yaml'\n"
  facts/braces.yaml: |
    pattern: '\{a\}.yaml'
  facts/unescaped-braces.yaml: "pattern: '{a}.yaml'\n"
  facts/comma-in-braces.yaml: |
    pattern: '{a\,b,c}.yaml'
  facts/comma-outside-braces.yaml: "pattern: 'a,b.yaml'\n"
  facts/closing-brace-alone.yaml: "pattern: 'a}.yaml'\n"
  facts/backslash.yaml: |
    pattern: 'a\\b.yaml'
  facts/ordinary-letter.yaml: |
    pattern: '\a.yaml'
  facts/slash.yaml: |
    pattern: 'sub\/a.yaml'
  facts/final-backslash.yaml: |
    pattern: 'a.yaml\'
  facts/final-backslash-after-a-wildcard.yaml: |
    pattern: 'a.y*l\'
queries:
  - {name: star, args: [k, --facts, facts/star.yaml], expect: found}
  - {name: star-beside-a-wildcard, args: [k, --facts, facts/star-beside-a-wildcard.yaml], expect: found}
  - {name: brackets, args: [k, --facts, facts/brackets.yaml], expect: found}
  - {name: unescaped-brackets, args: [k, --facts, facts/unescaped-brackets.yaml], expect: found}
  - {name: braces, args: [k, --facts, facts/braces.yaml], expect: found}
  - {name: unescaped-braces, args: [k, --facts, facts/unescaped-braces.yaml], expect: found}
  - {name: comma-in-braces, args: [k, --facts, facts/comma-in-braces.yaml], expect: found}
  - {name: comma-outside-braces, args: [k, --facts, facts/comma-outside-braces.yaml], expect: found}
  - {name: closing-brace-alone, args: [k, --facts, facts/closing-brace-alone.yaml], expect: found}
  - {name: backslash, args: [k, --facts, facts/backslash.yaml], expect: found}
  - {name: ordinary-letter, args: [k, --facts, facts/ordinary-letter.yaml], expect: found}
  - {name: slash, args: [k, --facts, facts/slash.yaml], expect: found}
  - {name: final-backslash, args: [k, --facts, facts/final-backslash.yaml], expect: found}
  - {name: final-backslash-after-a-wildcard, args: [k, --facts, facts/final-backslash-after-a-wildcard.yaml], expect: found}
