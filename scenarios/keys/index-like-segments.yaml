format: 1
about: A segment is an index if one of its lines is a number. A step into a big integer, and a sign alone, are no exception.
files:
  data/common.yaml: |
    list: [zero, one]
    map: {"-": dash, "+": plus, ":": colon, "a1\n-": lines}
    number: 5
queries:
  - {name: sign-alone, expect: found, args: ["map.-"]}
  - {name: colon-alone, expect: found, args: ["map.:"]}
  - {name: lines-without-a-number, expect: found, args: ["map.a1\n-"]}
  - {name: colon-and-digit, expect: found, args: ["list.:1"]}
  - {name: plus-and-digit, expect: found, args: ["list.+1"]}
  - {name: into-a-number-explained, expect: error, args: [number.a, --explain, --render-as, s]}
