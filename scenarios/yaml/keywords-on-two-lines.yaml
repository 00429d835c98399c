format: 1
about: A plain scalar of two short lines is true if either line is a word for true.
files:
  data/common.yaml: |
    first: on

      no
    second: no

      on
queries:
  - {name: first, expect: found, args: [first]}
  - {name: second, expect: found, args: [second]}
