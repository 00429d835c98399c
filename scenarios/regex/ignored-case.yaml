format: 1
about: A class of several characters does not take in their other cases from Latin-1.
files:
  data/common.yaml: |
    one-character: "É"
    one-coded-character: "É"
    several-characters: "É"
    same-case: "é"
    ascii-member: "A"
    negated: "É"
    negated-same-case: "é"
    cyrillic: "Ж"
    out-of-latin-1: "Ÿ"
    into-latin-1: "ÿ"
    sharp-s: "ss"
    posix-bracket: "é"
    property: "é"
    colon-first: "é"
queries:
  - {name: one-character, args: [one-character, --type, 'Pattern[/(?i)[é]/]'], expect: found}
  - {name: one-coded-character, args: [one-coded-character, --type, 'Pattern[/(?i)[\xC3\xA9]/]'], expect: found}
  - {name: several-characters, args: [several-characters, --type, 'Pattern[/(?i)[aé]/]'], expect: error}
  - {name: same-case, args: [same-case, --type, 'Pattern[/(?i)[aé]/]'], expect: found}
  - {name: ascii-member, args: [ascii-member, --type, 'Pattern[/(?i)[aé]/]'], expect: found}
  - {name: negated, args: [negated, --type, 'Pattern[/(?i)[^aé]/]'], expect: found}
  - {name: negated-same-case, args: [negated-same-case, --type, 'Pattern[/(?i)[^aé]/]'], expect: error}
  - {name: cyrillic, args: [cyrillic, --type, 'Pattern[/(?i)[aж]/]'], expect: found}
  - {name: out-of-latin-1, args: [out-of-latin-1, --type, 'Pattern[/(?i)[aÿ]/]'], expect: found}
  - {name: into-latin-1, args: [into-latin-1, --type, 'Pattern[/(?i)[aŸ]/]'], expect: error}
  - {name: sharp-s, args: [sharp-s, --type, 'Pattern[/(?i)[aß]/]'], expect: found}
  - {name: posix-bracket, args: [posix-bracket, --type, 'Pattern[/(?i)[[:upper:]]/]'], expect: error}
  - {name: property, args: [property, --type, 'Pattern[/(?i)\p{Lu}/]'], expect: error}
  - {name: colon-first, args: [colon-first, --type, 'Pattern[/(?i)[:[:lower:][:space:]]/]'], expect: found}
