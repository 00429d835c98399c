format: 1
about: Double quotes have escapes, single quotes do not, and both fold their lines.
files:
  data/common.yaml: |
    control-escapes: "\0\a\b\t\n\v\f\r\e"
    punctuation-escapes: "\"\\\/\ "
    unicode-line-escapes: "\N\_\L\P"
    hexadecimal-escape: "\xe9"
    unicode-escapes: "\u00e9\U0001F600"
    doubled-single-quote: 'it''s'
    backslash-in-single-quotes: 'C:\new'
    folded-line: "one
      two"
    blank-line: 'one

      two'
    escaped-line-break: "one\
      two"
    number: "12"
    hash-sign: "a # b"
queries:
  - {name: control-escapes, args: [control-escapes], expect: found}
  - {name: punctuation-escapes, args: [punctuation-escapes], expect: found}
  - {name: unicode-line-escapes, args: [unicode-line-escapes], expect: found}
  - {name: hexadecimal-escape, args: [hexadecimal-escape], expect: found}
  - {name: unicode-escapes, args: [unicode-escapes], expect: found}
  - {name: doubled-single-quote, args: [doubled-single-quote], expect: found}
  - {name: backslash-in-single-quotes, args: [backslash-in-single-quotes], expect: found}
  - {name: folded-line, args: [folded-line], expect: found}
  - {name: blank-line, args: [blank-line], expect: found}
  - {name: escaped-line-break, args: [escaped-line-break], expect: found}
  - {name: number, args: [number], expect: found}
  - {name: hash-sign, args: [hash-sign], expect: found}
