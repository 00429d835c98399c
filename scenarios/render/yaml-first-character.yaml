format: 1
about: A string that starts with anything but a word character is double-quoted, unless it holds a double quote.
args: [--render-as, yaml]
files:
  data/common.yaml: |
    path: "/etc/hosts"
    option: "-v"
    negative-number: "-1"
    tilde: "~"
    colon: ":a"
    dot: ".inf"
    space: " a"
    underscore: "_a"
    accent: "école"
    ideograph: "東京"
    currency: "€5"
    superscript: "²"
    emoji: "😀"
    quote-first: "\"a"
    quoted-word: "\"a\""
    path-with-quotes: "/bin/echo \"a\""
    indicator-with-quotes: "*\"a\""
    symbol-with-quotes: ":\"a\""
    document-marker: "---"
queries:
  - {name: path, args: [path], expect: found}
  - {name: option, args: [option], expect: found}
  - {name: negative-number, args: [negative-number], expect: found}
  - {name: tilde, args: [tilde], expect: found}
  - {name: colon, args: [colon], expect: found}
  - {name: dot, args: [dot], expect: found}
  - {name: space, args: [space], expect: found}
  - {name: underscore, args: [underscore], expect: found}
  - {name: accent, args: [accent], expect: found}
  - {name: ideograph, args: [ideograph], expect: found}
  - {name: currency, args: [currency], expect: found}
  - {name: superscript, args: [superscript], expect: found}
  - {name: emoji, args: [emoji], expect: found,
     oracles: {jruby: {expect: found, deviation: jruby-rendering, puppet: {output: "--- \"😀\""}, ours: {outcome: found, output: "--- \"\\U0001F600\""}}}}
  - {name: quote-first, args: [quote-first], expect: found}
  - {name: quoted-word, args: [quoted-word], expect: found}
  - {name: path-with-quotes, args: [path-with-quotes], expect: found}
  - {name: indicator-with-quotes, args: [indicator-with-quotes], expect: found}
  - {name: symbol-with-quotes, args: [symbol-with-quotes], expect: found}
  - {name: document-marker, args: [document-marker], expect: found}
