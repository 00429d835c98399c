format: 1
about: A token names a variable, with optional members, and becomes the text of its value.
files:
  facts.yaml: |
    word: hello
    number: 42
    float: 1.5e+20
    flag: false
    list: [a, 1, [b]]
    map: {a: 1, "b.c": dotted, "0": zero, 1: one, "with space": s, é: accent}
    token: "%{word}"
    loop: "%{loop}"
    call: "%{lookup('plain')}"
    "dotted.name": whole
  data/common.yaml: |
    plain: "%{word}"
    several: "%{word}, %{word}%{number}!"
    top-scope: "%{::word}"
    spaces: "%{ word }"
    float: "%{float}"
    boolean: "%{flag}"
    array: "%{list}"
    hash: "%{map}"
    index: "%{list.0} %{list.2.0}"
    index-past-the-end: "<%{list.9}>"
    negative-index: "<%{list.-1}>"
    word-into-array: "%{list.a}"
    into-string: "%{word.a}"
    into-boolean: "%{flag.a}"
    missing-member: "<%{map.none}> <%{map.none.deeper}>"
    quoted-member: "%{map.'b.c'} %{map.\"b.c\"}"
    quoted-digit: "%{map.'0'} <%{map.0}>"
    integer-member: "%{map.1} <%{map.'1'}>"
    member-with-space: "%{map.with space}"
    accented-member: "%{map.é}"
    quoted-root: "%{'dotted.name'}"
    facts-hash: "%{facts.map.a} %{::facts.word}"
    brackets: "%{facts['word']}"
    dollar: "%{$word}"
    upper-case: "%{WORD}"
    trailing-dot: "%{map.}"
    doubled-dot: "%{map..a}"
    open-quote: "%{map.'a}"
    numeric-root: "%{1.a}"
    empty: "a%{}b%{ }c%{::}d%{''}e%{\"::\"}f"
    unclosed: "%{word"
    lone-percent: "100% {word} %%{word}"
    nested: "%{map.%{word}}x%{%{word}}"
    fact-is-interpolated: "%{token}"
    fact-calls-lookup: "%{call}"
    fact-loops: "%{loop}"
    lines: "one %{word}\ntwo %{number}\n"
    line-inside: "%{\nword\n}"
    in-array: ["%{word}", ["%{number}"], 1, ~]
    in-keys: {"%{word}": {"%{number}": "%{flag}"}}
    keys-collide: {hello: first, other: 2, "%{word}": second}
queries:
  - {name: plain, args: [plain], expect: found}
  - {name: several, args: [several], expect: found}
  - {name: top-scope, args: [top-scope], expect: found}
  - {name: spaces, args: [spaces], expect: found}
  - {name: float, args: [float], expect: found}
  - {name: boolean, args: [boolean], expect: found}
  - {name: array, args: [array], expect: found}
  - {name: hash, args: [hash], expect: found}
  - {name: index, args: [index], expect: found}
  - {name: index-past-the-end, args: [index-past-the-end], expect: found}
  - {name: negative-index, args: [negative-index], expect: found}
  - {name: word-into-array, args: [word-into-array], expect: error}
  - {name: into-string, args: [into-string], expect: error}
  - {name: into-boolean, args: [into-boolean], expect: error}
  - {name: missing-member, args: [missing-member], expect: found}
  - {name: quoted-member, args: [quoted-member], expect: found}
  - {name: quoted-digit, args: [quoted-digit], expect: found}
  - {name: integer-member, args: [integer-member], expect: found}
  - {name: member-with-space, args: [member-with-space], expect: found}
  - {name: accented-member, args: [accented-member], expect: found}
  - {name: quoted-root, args: [quoted-root], expect: found}
  - {name: facts-hash, args: [facts-hash], expect: found}
  - {name: brackets, args: [brackets], expect: error}
  - {name: dollar, args: [dollar], expect: error}
  - {name: upper-case, args: [upper-case], expect: error}
  - {name: trailing-dot, args: [trailing-dot], expect: error}
  - {name: doubled-dot, args: [doubled-dot], expect: error}
  - {name: open-quote, args: [open-quote], expect: error}
  - {name: numeric-root, args: [numeric-root], expect: error}
  - {name: empty, args: [empty], expect: found}
  - {name: unclosed, args: [unclosed], expect: found}
  - {name: lone-percent, args: [lone-percent], expect: found}
  - {name: nested, args: [nested], expect: error}
  - {name: fact-is-interpolated, args: [fact-is-interpolated], expect: found}
  - {name: fact-calls-lookup, args: [fact-calls-lookup], expect: found}
  - {name: fact-loops, args: [fact-loops], expect: error}
  - {name: lines, args: [lines], expect: found}
  - {name: line-inside, args: [line-inside], expect: found}
  - {name: in-array, args: [in-array], expect: found}
  - {name: in-keys, args: [in-keys], expect: found}
  - {name: keys-collide, args: [keys-collide], expect: found}
