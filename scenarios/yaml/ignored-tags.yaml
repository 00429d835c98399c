format: 1
about: Any other tag types its scalar as if it were plain, quotes or not.
files:
  data/common.yaml: |
    int-on-quoted: !!int "12"
    int-on-word: !!int abc
    int-on-float: !!int 1.5
    bool-on-quoted: !!bool "yes"
    bool-on-number: !!bool 1
    null-on-word: !!null abc
    null-on-empty-quotes: !!null ""
    bare-exclamation-mark: ! "12"
    custom-on-quoted: !vault "010"
    custom-on-block: !vault |
      12
    custom-on-mapping: !custom {a: 1}
    custom-on-list: !custom [1]
    map-on-list: !!map [1]
    set-on-list: !!set [a]
    pairs: !!pairs [a: 1, a: 2]
    ruby-object-on-scalar: !ruby/object:Foo 12
    ruby-hash-object: !ruby/object:Hash {a: 1}
    hash-with-variables: !ruby/hash-with-ivars {elements: {a: 1}, ivars: {"@b": 2}}
    hash-with-only-variables: !ruby/hash-with-ivars {ivars: {"@b": 2}}
    empty-class-name: !ruby/class ""
queries:
  - {name: int-on-quoted, args: [int-on-quoted], expect: found}
  - {name: int-on-word, args: [int-on-word], expect: found}
  - {name: int-on-float, args: [int-on-float], expect: found}
  - {name: bool-on-quoted, args: [bool-on-quoted], expect: found}
  - {name: bool-on-number, args: [bool-on-number], expect: found}
  - {name: null-on-word, args: [null-on-word], expect: found}
  - {name: null-on-empty-quotes, args: [null-on-empty-quotes], expect: found}
  - {name: bare-exclamation-mark, args: [bare-exclamation-mark], expect: found}
  - {name: custom-on-quoted, args: [custom-on-quoted], expect: found}
  - {name: custom-on-block, args: [custom-on-block], expect: found}
  - {name: custom-on-mapping, args: [custom-on-mapping], expect: found}
  - {name: custom-on-list, args: [custom-on-list], expect: found}
  - {name: map-on-list, args: [map-on-list], expect: found}
  - {name: set-on-list, args: [set-on-list], expect: found}
  - {name: pairs, args: [pairs], expect: found}
  - {name: ruby-object-on-scalar, args: [ruby-object-on-scalar], expect: found}
  - {name: ruby-hash-object, args: [ruby-hash-object], expect: found}
  - {name: hash-with-variables, args: [hash-with-variables], expect: found}
  - {name: hash-with-only-variables, args: [hash-with-only-variables], expect: found}
  - {name: empty-class-name, args: [empty-class-name], expect: found}
