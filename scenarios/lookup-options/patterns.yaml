format: 1
about: A name that starts with a caret is a pattern; an exact name wins, then the first pattern.
files:
  data/os/Debian.yaml: |
    lookup_options:
      "^app::": {merge: first}
      "^db::(user|group)s$": {merge: hash}
      "^both": {convert_to: Sensitive}
      app::exact: {merge: deep}
      app::nulled: ~
      app::worded: text
      "no.caret.*": {merge: unique}
      "^first|last$": {merge: unique}
    app::list: [high]
    app::exact: [high]
    app::nulled: [high]
    app::worded: [high]
    db::users: {high: 1}
    db::users_extra: {high: 1}
    both: [high]
    noxcaretx: [high]
    at_last: [high]
    "^both": [high]
  data/common.yaml: |
    lookup_options:
      "^app": {merge: unique}
      "^both": {merge: unique}
    app::list: [low]
    app::exact: [low]
    app::nulled: [low]
    app::worded: [low]
    db::users: {low: 1}
    db::users_extra: {low: 1}
    both: [low]
    noxcaretx: [low]
    at_last: [low]
    through: "%{alias('app::list')}"
queries:
  - {name: lower-level-pattern-is-first, args: ["app::list"], expect: found}
  - {name: exact-name-wins, args: ["app::exact"], expect: found}
  - {name: null-falls-to-patterns, args: ["app::nulled"], expect: found}
  - {name: string-stops-the-search, args: ["app::worded"], expect: found}
  - {name: anchored, args: ["db::users"], expect: found}
  - {name: anchored-does-not-match, args: ["db::users_extra"], expect: found}
  - {name: higher-level-replaces-the-entry, args: [both], expect: found}
  - {name: needs-a-caret, args: [noxcaretx], expect: found}
  - {name: alternative-is-not-anchored, args: [at_last], expect: found}
  - {name: key-with-a-caret, args: ["^both"], expect: found}
  - {name: applies-to-interpolation, args: [through], expect: found}
