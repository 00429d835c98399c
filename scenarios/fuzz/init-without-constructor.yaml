format: 1
about: A Struct asks whether each member's type takes undef, which fails for an Init of a type that has no constructor.
files:
  data/common.yaml: |
    empty: {}
queries:
  - {name: any, args: [empty, --type, "Struct[{a => Init[Any]}]"], expect: error}
  - {name: optional, args: [empty, --type, "Struct[{a => Init[Optional[String]]}]"], expect: error}
  - {name: optional-key, args: [empty, --type, "Struct[{Optional[a] => Init[Any]}]"], expect: found}
  - {name: with-constructor, args: [empty, --type, "Struct[{a => Init[String]}]"], expect: found}
