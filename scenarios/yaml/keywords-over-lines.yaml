format: 1
about: In a scalar of up to five characters, a keyword on any line decides the type.
files:
  data/common.yaml: |
    first-line: no

      n
    last-line: t

      on
    both-kinds: no

      on
    other-first-letter: no

      x
    no-keyword: y

      n
    too-long: yes

      no
    tagged-block: !custom |
      null
    untagged-block: |
      null
queries:
  - {name: first-line, args: [first-line], expect: found}
  - {name: last-line, args: [last-line], expect: found}
  - {name: both-kinds, args: [both-kinds], expect: found}
  - {name: other-first-letter, args: [other-first-letter], expect: found}
  - {name: no-keyword, args: [no-keyword], expect: found}
  - {name: too-long, args: [too-long], expect: found}
  - {name: tagged-block, args: [tagged-block], expect: found}
  - {name: untagged-block, args: [untagged-block], expect: found}
