format: 1
about: Each kind of scalar at the top of the output.
files:
  data/common.yaml: |
    undef: ~
    boolean: false
    integer: -12
    big-integer: 123456789012345678901234567890
    float: 1.0
    string: text
    empty-string: ""
    final-newline: "a\n"
    two-final-newlines: "a\n\n"
    infinity: -.inf
    not-a-number: .nan
queries:
  - {name: undef-as-s, args: [undef, --render-as, s], expect: found}
  - {name: undef-as-json, args: [undef, --render-as, json], expect: found}
  - {name: undef-as-yaml, args: [undef, --render-as, yaml], expect: found}
  - {name: boolean-as-s, args: [boolean, --render-as, s], expect: found}
  - {name: boolean-as-json, args: [boolean, --render-as, json], expect: found}
  - {name: boolean-as-yaml, args: [boolean, --render-as, yaml], expect: found}
  - {name: integer-as-s, args: [integer, --render-as, s], expect: found}
  - {name: integer-as-json, args: [integer, --render-as, json], expect: found}
  - {name: integer-as-yaml, args: [integer, --render-as, yaml], expect: found}
  - {name: big-integer-as-s, args: [big-integer, --render-as, s], expect: found}
  - {name: big-integer-as-json, args: [big-integer, --render-as, json], expect: found}
  - {name: big-integer-as-yaml, args: [big-integer, --render-as, yaml], expect: found}
  - {name: float-as-s, args: [float, --render-as, s], expect: found}
  - {name: float-as-json, args: [float, --render-as, json], expect: found}
  - {name: float-as-yaml, args: [float, --render-as, yaml], expect: found}
  - {name: string-as-s, args: [string, --render-as, s], expect: found}
  - {name: string-as-json, args: [string, --render-as, json], expect: found}
  - {name: string-as-yaml, args: [string, --render-as, yaml], expect: found}
  - {name: empty-string-as-s, args: [empty-string, --render-as, s], expect: found}
  - {name: empty-string-as-json, args: [empty-string, --render-as, json], expect: found}
  - {name: empty-string-as-yaml, args: [empty-string, --render-as, yaml], expect: found}
  - {name: final-newline-as-s, args: [final-newline, --render-as, s], expect: found}
  - {name: final-newline-as-json, args: [final-newline, --render-as, json], expect: found}
  - {name: final-newline-as-yaml, args: [final-newline, --render-as, yaml], expect: found}
  - {name: two-final-newlines-as-s, args: [two-final-newlines, --render-as, s], expect: found}
  - {name: two-final-newlines-as-json, args: [two-final-newlines, --render-as, json], expect: found}
  - {name: two-final-newlines-as-yaml, args: [two-final-newlines, --render-as, yaml], expect: found}
  - {name: infinity-as-s, args: [infinity, --render-as, s], expect: found}
  - {name: infinity-as-json, args: [infinity, --render-as, json], expect: error}
  - {name: infinity-as-yaml, args: [infinity, --render-as, yaml], expect: found}
  - {name: not-a-number-as-s, args: [not-a-number, --render-as, s], expect: found}
  - {name: not-a-number-as-json, args: [not-a-number, --render-as, json], expect: error}
  - {name: not-a-number-as-yaml, args: [not-a-number, --render-as, yaml], expect: found}
