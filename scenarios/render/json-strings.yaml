format: 1
about: JSON escapes only quotes, backslashes and control characters.
files:
  data/common.yaml: |
    quotes-and-backslash: "\"'\\"
    named-controls: "\b\t\n\f\r"
    other-controls: "\0\a\v\e\x1f"
    delete: "\x7f"
    markup: "</script>&"
    line-separators: "\L\P\N"
    astral: "😀"
    binary-that-is-utf-8: !!binary w6k=
    binary-that-is-not: !!binary /w==
    binary-key-that-is-not: {!!binary /w==: 1}
    escaped-key: {"a\"\n": 1}
    nested-infinity: {a: [.inf]}
    infinity-as-key: {.inf: 1}
queries:
  - {name: quotes-and-backslash, args: [quotes-and-backslash], expect: found}
  - {name: named-controls, args: [named-controls], expect: found}
  - {name: other-controls, args: [other-controls], expect: found}
  - {name: delete, args: [delete], expect: found}
  - {name: markup, args: [markup], expect: found}
  - {name: line-separators, args: [line-separators], expect: found}
  - {name: astral, args: [astral], expect: found}
  - {name: binary-that-is-utf-8, args: [binary-that-is-utf-8], expect: found}
  - {name: binary-that-is-not, args: [binary-that-is-not], expect: error}
  - {name: binary-key-that-is-not, args: [binary-key-that-is-not], expect: error}
  - {name: escaped-key, args: [escaped-key], expect: found}
  - {name: nested-infinity, args: [nested-infinity], expect: error}
  - {name: infinity-as-key, args: [infinity-as-key], expect: found}
