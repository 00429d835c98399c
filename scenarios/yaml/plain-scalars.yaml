format: 1
about: A plain scalar may span lines and hold most punctuation.
files:
  data/common.yaml: |
    several-lines: one
      two
    blank-line: one

      two
    comment: a #b
    hash-sign-inside: a#b
    url: http://example.com:80/a?b=c#d
    class-name: profile::base
    backslashes: C:\new\table
    inner-quotes: say "hi" it's
    leading-dash: -Xmx1g
    leading-question-mark: ?a
    brackets-inside: a[0]{b}
    equals-sign: =
    merge-key-as-value: <<
    accents: café 東京
    number-over-two-lines: 1
      2
    number-after-blank-line: 1

      2
queries:
  - {name: several-lines, args: [several-lines], expect: found}
  - {name: blank-line, args: [blank-line], expect: found}
  - {name: comment, args: [comment], expect: found}
  - {name: hash-sign-inside, args: [hash-sign-inside], expect: found}
  - {name: url, args: [url], expect: found}
  - {name: class-name, args: [class-name], expect: found}
  - {name: backslashes, args: [backslashes], expect: found}
  - {name: inner-quotes, args: [inner-quotes], expect: found}
  - {name: leading-dash, args: [leading-dash], expect: found}
  - {name: leading-question-mark, args: [leading-question-mark], expect: found}
  - {name: brackets-inside, args: [brackets-inside], expect: found}
  - {name: equals-sign, args: [equals-sign], expect: found}
  - {name: merge-key-as-value, args: [merge-key-as-value], expect: found}
  - {name: accents, args: [accents], expect: found}
  - {name: number-over-two-lines, args: [number-over-two-lines], expect: found}
  - {name: number-after-blank-line, args: [number-after-blank-line], expect: found}
