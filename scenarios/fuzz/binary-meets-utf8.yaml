format: 1
about: >-
  Interpolated text takes the encoding of its first part that is not ASCII, and fails if a later such part has the other
  encoding.
files:
  facts.yaml: |
    accent: café
    plain: cafe
    bytes: !!binary w6k=
  data/common.yaml: |
    text-then-binary: "%{accent}%{bytes}"
    binary-then-text: "%{bytes}é"
    binary-subject-then-text: !!binary w6kle2FjY2VudH0=
    binary-subject-then-ascii: !!binary w6kle3BsYWlufQ==
    text-in-ascii-binary: !!binary JXthY2NlbnR9
    binary-in-ascii-text: "x%{bytes}"
    encodings: ["%{alias('text-in-ascii-binary')}", "%{alias('binary-in-ascii-text')}"]
queries:
  - {name: text-then-binary, args: [text-then-binary], expect: error}
  - {name: binary-then-text, args: [binary-then-text], expect: error}
  - {name: binary-subject-then-text, args: [binary-subject-then-text], expect: error}
  - {name: binary-subject-then-ascii, args: [binary-subject-then-ascii, --render-as, yaml], expect: found}
  - {name: encodings, args: [encodings, --render-as, yaml], expect: found}
