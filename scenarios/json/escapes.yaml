format: 1
about: An unknown escape loses its backslash.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: common, path: common.json, data_hash: json_data}
  data/common.json: |
    {
      "controls": "\b\f\n\r\t",
      "punctuation": "\"\\\/",
      "unicode": "\u00e9\u20AC",
      "nul": "a\u0000b",
      "unknown": "\q\a\v\0",
      "windows-path": "C:\dir\temp",
      "hexadecimal": "\x41",
      "capital-u": "\U00000041",
      "single-quote": "\'",
      "before-an-accent": "\é",
      "backslash-then-u": "\\u0041",
      "unescaped-accents": "café 東京 😀",
      "in-a-key": {"\u0061": 1, "a": 2},
      "interpolation": "\u0025{facts.hostname}"
    }
queries:
  - {name: controls, args: [controls], expect: found}
  - {name: punctuation, args: [punctuation], expect: found}
  - {name: unicode, args: [unicode], expect: found}
  - {name: nul, args: [nul], expect: found}
  - {name: unknown, args: [unknown], expect: found}
  - {name: windows-path, args: [windows-path], expect: found}
  - {name: hexadecimal, args: [hexadecimal], expect: found}
  - {name: capital-u, args: [capital-u], expect: found}
  - {name: single-quote, args: [single-quote], expect: found}
  - {name: before-an-accent, args: [before-an-accent], expect: found}
  - {name: backslash-then-u, args: [backslash-then-u], expect: found}
  - {name: unescaped-accents, args: [unescaped-accents], expect: found}
  - {name: in-a-key, args: [in-a-key], expect: found}
  - {name: interpolation, args: [interpolation], expect: found}
