format: 1
about: A dotted key finds its first segment in the hierarchy, and follows the rest in the value.
files:
  data/os/Debian.yaml: |
    shadow: {high: 1}
  data/common.yaml: |
    shadow: {low: 2}
    map: {a: {b: 1}, "x.y": 2, "0": text zero, 1: integer one, none: ~, "it's": 3, " a ": 4, "-1": 5, 1.5: 6}
    list: [a, [b, c], {d: e}]
    word: hello
    flag: true
    nothing: ~
    "a.b": top
    "5": five
    7: seven
    "with space": 8
    é: 9
    "ntp::servers": [x]
    "%{hostname}": 10
queries:
  - {name: map-a, args: [map.a], expect: found}
  - {name: map-a-b, args: [map.a.b], expect: found}
  - {name: map-1, args: [map.1], expect: found}
  - {name: map-none, args: [map.none], expect: found}
  - {name: list-0, args: [list.0], expect: found}
  - {name: list-1-1, args: [list.1.1], expect: found}
  - {name: list-2-d, args: [list.2.d], expect: found}
  - {name: nothing, args: [nothing], expect: found}
  - {name: ntp-servers-0, args: ["ntp::servers.0"], expect: found}
  - {name: shadow-high, args: [shadow.high], expect: found}
  - {name: map-z, args: [map.z], expect: miss}
  - {name: map-a-z, args: [map.a.z], expect: miss}
  - {name: map-0, args: [map.0], expect: miss}
  - {name: map-none-a, args: [map.none.a], expect: miss}
  - {name: list-3, args: [list.3], expect: miss}
  - {name: nothing-a, args: [nothing.a], expect: miss}
  - {name: absent-a, args: [absent.a], expect: miss}
  - {name: a-b, args: [a.b], expect: miss}
  - {name: shadow-low, args: [shadow.low], expect: miss}
  - {name: web01, args: [web01], expect: miss}
  - {name: MAP, args: [MAP], expect: miss}
  - {name: list-a, args: [list.a], expect: error}
  - {name: word-a, args: [word.a], expect: error}
  - {name: word-0, args: [word.0], expect: error}
  - {name: flag-a, args: [flag.a], expect: error}
  - {name: merged-first, args: [shadow.low, --merge, hash], expect: found}
  - {name: double-quoted, args: ['map."x.y"'], expect: found}
  - {name: single-quoted, args: ["map.'x.y'"], expect: found}
  - {name: quoted-root, args: ['"a.b"'], expect: found}
  - {name: quoted-digit, args: ['map."0"'], expect: found}
  - {name: quoted-digit-is-no-integer, args: ['map."1"'], expect: miss}
  - {name: quoted-index, args: ['list."0"'], expect: error}
  - {name: quote-inside-quotes, args: ["map.\"it's\""], expect: found}
  - {name: bare-quote, args: ["map.it's"], expect: error}
  - {name: spaces-are-trimmed, args: ["map . a . b"], expect: found}
  - {name: spaces-in-quotes, args: ['map." a "'], expect: found}
  - {name: spaces-around-quotes, args: ['map. "x.y" '], expect: found}
  - {name: negative-index, args: [list.-1], expect: miss}
  - {name: negative-member, args: [map.-1], expect: miss}
  - {name: plus-sign, args: ["list.+1"], expect: found}
  - {name: leading-zero, args: [list.01], expect: found}
  - {name: colon-index, args: ["list.:1"], expect: found}
  - {name: huge-index, args: [list.99999999999999999999], expect: miss}
  - {name: float-member, args: [map.1.5.x], expect: error}
  - {name: digits-alone, args: ["5"], expect: found}
  - {name: integer-key, args: ["7"], expect: miss}
  - {name: digits-then-member, args: ["5.a"], expect: error}
  - {name: space, args: ["with space"], expect: found}
  - {name: accent, args: ["é"], expect: found}
  - {name: token-in-a-key, args: ["%{hostname}"], expect: found}
  - {name: empty, args: [""], expect: miss}
  - {name: leading-dot, args: [".map"], expect: error}
  - {name: trailing-dot, args: [map.], expect: error}
  - {name: doubled-dot, args: [map..a], expect: error}
  - {name: empty-quotes, args: ['map.""'], expect: error}
  - {name: text-after-quotes, args: ['map."x"y'], expect: error}
  - {name: leading-colons, args: ["::word"], expect: miss}
  - {name: reserved, args: [lookup_options], expect: miss}
  - {name: reserved-member, args: [lookup_options.a], expect: miss}
