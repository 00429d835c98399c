format: 1
about: Punctuation later in a string needs quotes only where YAML would misread it.
args: [--render-as, yaml]
files:
  data/common.yaml: |
    colon-and-space: "a: b"
    final-colon: "a:"
    colon-inside: "a::b"
    comment: "a #b"
    hash-sign-inside: "a#b"
    final-space: "a "
    single-quote: "it's"
    single-quote-needing-quotes: "it's: x"
    brackets: "a[0], {b}"
    backslash: "a\\b"
    tab: "a\tb"
    carriage-return: "a\rb"
    escape: "a\eb"
    nul: "a\0b"
    no-break-space: "a\_b"
    byte-order-mark: "a\ufeffb"
    astral: "a😀"
    line-separator: "a\Lb"
queries:
  - {name: colon-and-space, args: [colon-and-space], expect: found}
  - {name: final-colon, args: [final-colon], expect: found}
  - {name: colon-inside, args: [colon-inside], expect: found}
  - {name: comment, args: [comment], expect: found}
  - {name: hash-sign-inside, args: [hash-sign-inside], expect: found}
  - {name: final-space, args: [final-space], expect: found}
  - {name: single-quote, args: [single-quote], expect: found}
  - {name: single-quote-needing-quotes, args: [single-quote-needing-quotes], expect: found}
  - {name: brackets, args: [brackets], expect: found}
  - {name: backslash, args: [backslash], expect: found}
  - {name: tab, args: [tab], expect: found}
  - {name: carriage-return, args: [carriage-return], expect: found}
  - {name: escape, args: [escape], expect: found}
  - {name: nul, args: [nul], expect: found}
  - {name: no-break-space, args: [no-break-space], expect: found}
  - {name: byte-order-mark, args: [byte-order-mark], expect: found}
  - {name: astral, args: [astral], expect: found}
  - {name: line-separator, args: [line-separator], expect: found}
