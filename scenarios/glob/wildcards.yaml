format: 1
about: A star matches any run of characters in a name, and a question mark exactly one.
args: [--merge, unique]
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: given by a fact, glob: "%{pattern}"}
  data/a.yaml: "k: [a.yaml]\n"
  data/ab.yaml: "k: [ab.yaml]\n"
  data/abab.yaml: "k: [abab.yaml]\n"
  data/b.yml: "k: [b.yml]\n"
  'data/é.yaml': "k: ['é.yaml']\n"
  'data/東京.yaml': "k: ['東京.yaml']\n"
  'data/a b.yaml': "k: ['a b.yaml']\n"
  data/bare: "k: [bare]\n"
  data/sub/a.yaml: "k: [sub/a.yaml]\n"
  facts/star.yaml: "pattern: '*.yaml'\n"
  facts/star-alone.yaml: "pattern: '*'\n"
  facts/star-matches-nothing.yaml: "pattern: 'a*.yaml'\n"
  facts/star-backtracks.yaml: "pattern: '*ab.yaml'\n"
  facts/several-stars.yaml: "pattern: '*a*b*.y*l'\n"
  facts/two-stars-in-a-name.yaml: "pattern: '**.yaml'\n"
  facts/two-stars-at-the-end.yaml: "pattern: '**'\n"
  facts/three-stars-before-a-slash.yaml: "pattern: '***/a.yaml'\n"
  facts/question-mark.yaml: "pattern: '?.yaml'\n"
  facts/two-question-marks.yaml: "pattern: '??.yaml'\n"
  facts/star-then-question-mark.yaml: "pattern: '*???.yaml'\n"
  facts/space.yaml: "pattern: 'a b.*'\n"
  facts/star-as-folder.yaml: "pattern: '*/a.yaml'\n"
  facts/question-mark-is-not-a-slash.yaml: "pattern: 'sub?a.yaml'\n"
  facts/other-case.yaml: "pattern: 'A*.yaml'\n"
  facts/no-wildcard.yaml: "pattern: 'b.yml'\n"
  facts/absent-name.yaml: "pattern: 'c.yaml'\n"
  facts/absent-folder.yaml: "pattern: 'nowhere/*.yaml'\n"
  facts/file-as-folder.yaml: "pattern: 'a.yaml/*'\n"
queries:
  - {name: star, args: [k, --facts, facts/star.yaml], expect: found}
  - {name: star-alone, args: [k, --facts, facts/star-alone.yaml], expect: found}
  - {name: star-matches-nothing, args: [k, --facts, facts/star-matches-nothing.yaml], expect: found}
  - {name: star-backtracks, args: [k, --facts, facts/star-backtracks.yaml], expect: found}
  - {name: several-stars, args: [k, --facts, facts/several-stars.yaml], expect: found}
  - {name: two-stars-in-a-name, args: [k, --facts, facts/two-stars-in-a-name.yaml], expect: found}
  - {name: two-stars-at-the-end, args: [k, --facts, facts/two-stars-at-the-end.yaml], expect: found}
  - {name: three-stars-before-a-slash, args: [k, --facts, facts/three-stars-before-a-slash.yaml], expect: found}
  - {name: question-mark, args: [k, --facts, facts/question-mark.yaml], expect: found}
  - {name: two-question-marks, args: [k, --facts, facts/two-question-marks.yaml], expect: found}
  - {name: star-then-question-mark, args: [k, --facts, facts/star-then-question-mark.yaml], expect: found}
  - {name: space, args: [k, --facts, facts/space.yaml], expect: found}
  - {name: star-as-folder, args: [k, --facts, facts/star-as-folder.yaml], expect: found}
  - {name: question-mark-is-not-a-slash, args: [k, --facts, facts/question-mark-is-not-a-slash.yaml], expect: miss}
  - {name: other-case, args: [k, --facts, facts/other-case.yaml], expect: miss}
  - {name: no-wildcard, args: [k, --facts, facts/no-wildcard.yaml], expect: found}
  - {name: absent-name, args: [k, --facts, facts/absent-name.yaml], expect: miss}
  - {name: absent-folder, args: [k, --facts, facts/absent-folder.yaml], expect: miss}
  - {name: file-as-folder, args: [k, --facts, facts/file-as-folder.yaml], expect: miss}
