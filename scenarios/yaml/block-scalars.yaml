format: 1
about: Literal and folded blocks are always strings, and their headers say what happens to final newlines.
files:
  data/common.yaml: |
    literal: |
      a
        b
    stripped: |-
      a

    kept: |+
      a

    folded: >
      a
      b

      c
    folded-with-indented-line: >-
      a
        b
      c
    explicit-indentation: |2
        a
      b
    empty: |
    number: |-
      12
    comment-inside: | # header
      # text
queries:
  - {name: literal, args: [literal], expect: found}
  - {name: stripped, args: [stripped], expect: found}
  - {name: kept, args: [kept], expect: found}
  - {name: folded, args: [folded], expect: found}
  - {name: folded-with-indented-line, args: [folded-with-indented-line], expect: found}
  - {name: explicit-indentation, args: [explicit-indentation], expect: found}
  - {name: empty, args: [empty], expect: found}
  - {name: number, args: [number], expect: found}
  - {name: comment-inside, args: [comment-inside], expect: found}
