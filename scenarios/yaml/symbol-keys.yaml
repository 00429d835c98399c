format: 1
about: A colon before a hash key makes a symbol, which Puppet turns back into a string.
files:
  data/common.yaml: |
    block:
      :host: db
      :port: 5432
    double-quoted-name:
      :"a b": 1
    single-quoted-name:
      :'a': 1
    text-after-the-quotes:
      :"a"b: 1
    colon-inside-the-quotes:
      :":a": 1
    unclosed-quote:
      :"a: 1
    two-colons:
      ::a: 1
    inside-a-list:
      - :a: 1
    beside-the-same-string:
      a: 1
      b: 2
      :a: 3
    tagged:
      !ruby/symbol a: 1
    short-tag:
      !ruby/sym "a": 1
queries:
  - {name: block, args: [block], expect: found}
  - {name: double-quoted-name, args: [double-quoted-name], expect: found}
  - {name: single-quoted-name, args: [single-quoted-name], expect: found}
  - {name: text-after-the-quotes, args: [text-after-the-quotes], expect: found}
  - {name: colon-inside-the-quotes, args: [colon-inside-the-quotes], expect: found}
  - {name: unclosed-quote, args: [unclosed-quote], expect: found}
  - {name: two-colons, args: [two-colons], expect: found}
  - {name: inside-a-list, args: [inside-a-list], expect: found}
  - {name: beside-the-same-string, args: [beside-the-same-string], expect: found}
  - {name: tagged, args: [tagged], expect: found}
  - {name: short-tag, args: [short-tag], expect: found}
