format: 1
about: The console format prints a hash as a sorted table, and an array with an element on each line.
files:
  data/common.yaml: |
    lookup_options:
      sensitive: {convert_to: Sensitive}
      version: {convert_to: SemVer}
      span: {convert_to: Timespan}
      pattern: {convert_to: Regexp}
    string: "a\nb"
    empty-string: ""
    number: 1.5
    not-a-number: .nan
    boolean: true
    undef: ~
    sensitive: hunter2
    version: 1.2.3
    span: 90
    pattern: a+
    empty-array: []
    empty-hash: {}
    array: [1, a, ~, [2, b], {k: [3, {l: 4}]}, []]
    hash: {zz: {b: [1, [2]], a: {}}, 10: x, é: "y\n", 9: ~}
    colliding: {a: {b: 1}, c: 2, a.b: 3, 1: 4, "1": 5}
    holds-sensitive: {k: "%{alias('sensitive')}"}
    holds-nan: {k: .nan}
    binary-beside-text: [é, !!binary /w==]
queries:
  - {name: string, expect: found, args: [string, --render-as, console]}
  - {name: empty-string, expect: found, args: [empty-string, --render-as, console]}
  - {name: number, expect: found, args: [number, --render-as, console]}
  - {name: not-a-number, expect: found, args: [not-a-number, --render-as, console]}
  - {name: boolean, expect: found, args: [boolean, --render-as, console]}
  - {name: undef, expect: found, args: [undef, --render-as, console]}
  - {name: sensitive, expect: found, args: [sensitive, --render-as, console]}
  - {name: version, expect: found, args: [version, --render-as, console]}
  - {name: span, expect: found, args: [span, --render-as, console]}
  - {name: pattern, expect: found, args: [pattern, --render-as, console]}
  - {name: empty-array, expect: found, args: [empty-array, --render-as, console]}
  - {name: empty-hash, expect: found, args: [empty-hash, --render-as, console]}
  - {name: array, expect: found, args: [array, --render-as, console]}
  - {name: hash, expect: found, args: [hash, --render-as, console]}
  - {name: colliding, expect: found, args: [colliding, --render-as, console]}
  - {name: holds-sensitive, expect: found, args: [holds-sensitive, --render-as, console]}
  - {name: holds-nan, expect: error, args: [holds-nan, --render-as, console]}
  - {name: binary-beside-text, expect: error, args: [binary-beside-text, --render-as, console]}
  - {name: explanation, expect: found, args: [boolean, --explain, --render-as, console]}
