format: 1
about: Characters may be spelled by code point, by byte or as control keys.
files:
  data/common.yaml: |
    four-digits: "é"
    braces: "😀"
    list: "abb"
    list-mismatch: "abab"
    coded-dot-is-literal: ".."
    coded-dot-is-literal-mismatch: "ab"
    hexadecimal-bytes: "é"
    octal-bytes: "éA"
    nul: "\0"
    control: "\x01\x02\e"
    meta: "é"
    meta-and-control: "\x81\x89"
    range: "é"
    range-mismatch: "a"
    letters-without-meaning: "yYNOo"
queries:
  - {name: four-digits, args: [four-digits, --type, 'Pattern[/\A\u00e9\z/]'], expect: found}
  - {name: braces, args: [braces, --type, 'Pattern[/\A\u{1F600}\z/]'], expect: found}
  - {name: list, args: [list, --type, 'Pattern[/\A\u{ 61 62 }+\z/]'], expect: found}
  - {name: list-mismatch, args: [list-mismatch, --type, 'Pattern[/\A\u{ 61 62 }+\z/]'], expect: error}
  - {name: coded-dot-is-literal, args: [coded-dot-is-literal, --type, 'Pattern[/\A\u002e\x2e\z/]'], expect: found}
  - {name: coded-dot-is-literal-mismatch, args: [coded-dot-is-literal-mismatch, --type, 'Pattern[/\A\u002e\x2e\z/]'], expect: error}
  - {name: hexadecimal-bytes, args: [hexadecimal-bytes, --type, 'Pattern[/\A\xC3\xA9\z/]'], expect: found}
  - {name: octal-bytes, args: [octal-bytes, --type, 'Pattern[/\A\303\251\101\z/]'], expect: found}
  - {name: nul, args: [nul, --type, 'Pattern[/\A\0\z/]'], expect: found}
  - {name: control, args: [control, --type, 'Pattern[/\A\cA\C-b\e\z/]'], expect: found}
  - {name: meta, args: [meta, --type, 'Pattern[/\A\M-C\M-)\z/]'], expect: found}
  - {name: meta-and-control, args: [meta-and-control, --type, 'Pattern[/\A\M-B\M-\C-a\M-B\M-\t\z/]'], expect: found}
  - {name: range, args: [range, --type, 'Pattern[/\A[\u00e0-\u{ff}]\z/]'], expect: found}
  - {name: range-mismatch, args: [range-mismatch, --type, 'Pattern[/\A[\u00e0-\u{ff}]\z/]'], expect: error}
  - {name: letters-without-meaning, args: [letters-without-meaning, --type, 'Pattern[/\A\y\Y\N\O\o\z/]'], expect: found}
