format: 1
about: The five functions take one quoted argument, and alias must be the whole string.
files:
  data/common.yaml: |
    word: hello
    number: 42
    nothing: ~
    list: [a, 1]
    map: {a: {b: deep}, "x.y": dotted}
    "top.level": quoted
    lookup: "%{lookup('word')}"
    hiera: "%{hiera('word')}"
    double-quotes: '%{lookup("word")}'
    number-as-text: "%{lookup('number')}"
    array-as-text: "%{lookup('list')}"
    hash-as-text: "%{lookup('map')}"
    null-as-text: "<%{lookup('nothing')}>"
    missing-as-text: "<%{lookup('absent')}>"
    dotted: "%{lookup('map.a.b')} %{lookup('list.1')}"
    inner-quotes: "%{lookup('map.\"x.y\"')} %{lookup('\"top.level\"')}"
    into-a-string: "%{lookup('word.a')}"
    bad-key: "%{lookup('map..a')}"
    reserved-key: "<%{lookup('lookup_options')}>"
    alias-number: "%{alias('number')}"
    alias-array: "%{alias('list')}"
    alias-hash: "%{alias('map')}"
    alias-null: "%{alias('nothing')}"
    alias-missing: "%{alias('absent')}"
    alias-dotted: "%{alias('map.a')}"
    alias-inside: [x, "%{alias('list')}", {y: "%{alias('number')}"}]
    alias-as-key: {"%{alias('number')}": x}
    alias-with-inner-spaces: "%{ alias('list') }"
    alias-with-text: "x%{alias('word')}"
    alias-with-space: "%{alias('word')} "
    alias-twice: "%{alias('word')}%{alias('word')}"
    alias-after-empty-token: "%{}%{alias('word')}"
    scope: "%{scope('hostname')} %{scope('::os.release.major')}"
    literal: "%{literal('%')}{hostname}"
    literal-text: "%{literal('a b')}"
    literal-empty: "%{literal('')}"
    unknown-function: "%{upcase('word')}"
    unquoted-argument: "%{lookup(word)}"
    space-before-argument: "%{lookup( 'word' )}"
    space-before-parenthesis: "%{lookup ('word')}"
    two-arguments: "%{lookup('word', 'x')}"
    mixed-quotes: "%{lookup('word\")}"
    variable-in-argument: "%{lookup('%{hostname}')}"
    call-on-second-line: "%{first\nlookup('word')}"
queries:
  - {name: lookup, args: [lookup], expect: found}
  - {name: hiera, args: [hiera], expect: found}
  - {name: double-quotes, args: [double-quotes], expect: found}
  - {name: number-as-text, args: [number-as-text], expect: found}
  - {name: array-as-text, args: [array-as-text], expect: found}
  - {name: hash-as-text, args: [hash-as-text], expect: found}
  - {name: null-as-text, args: [null-as-text], expect: found}
  - {name: missing-as-text, args: [missing-as-text], expect: found}
  - {name: dotted, args: [dotted], expect: found}
  - {name: inner-quotes, args: [inner-quotes], expect: found}
  - {name: into-a-string, args: [into-a-string], expect: error}
  - {name: bad-key, args: [bad-key], expect: error}
  - {name: reserved-key, args: [reserved-key], expect: found}
  - {name: alias-number, args: [alias-number], expect: found}
  - {name: alias-array, args: [alias-array], expect: found}
  - {name: alias-hash, args: [alias-hash], expect: found}
  - {name: alias-null, args: [alias-null], expect: found}
  - {name: alias-missing, args: [alias-missing], expect: found}
  - {name: alias-dotted, args: [alias-dotted], expect: found}
  - {name: alias-inside, args: [alias-inside], expect: found}
  - {name: alias-as-key, args: [alias-as-key], expect: found}
  - {name: alias-with-inner-spaces, args: [alias-with-inner-spaces], expect: found}
  - {name: alias-with-text, args: [alias-with-text], expect: error}
  - {name: alias-with-space, args: [alias-with-space], expect: error}
  - {name: alias-twice, args: [alias-twice], expect: error}
  - {name: alias-after-empty-token, args: [alias-after-empty-token], expect: error}
  - {name: scope, args: [scope], expect: found}
  - {name: literal, args: [literal], expect: found}
  - {name: literal-text, args: [literal-text], expect: found}
  - {name: literal-empty, args: [literal-empty], expect: error}
  - {name: unknown-function, args: [unknown-function], expect: error}
  - {name: unquoted-argument, args: [unquoted-argument], expect: error}
  - {name: space-before-argument, args: [space-before-argument], expect: error}
  - {name: space-before-parenthesis, args: [space-before-parenthesis], expect: error}
  - {name: two-arguments, args: [two-arguments], expect: error}
  - {name: mixed-quotes, args: [mixed-quotes], expect: error}
  - {name: variable-in-argument, args: [variable-in-argument], expect: error}
  - {name: call-on-second-line, args: [call-on-second-line], expect: found}
  - {name: member-of-an-alias, args: [alias-hash.a.b], expect: found}
  - {name: malformed-call-under-warning, args: [unquoted-argument, --strict, warning], expect: found}
