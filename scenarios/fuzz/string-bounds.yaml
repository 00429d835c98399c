format: 1
about: Integer takes two strings for its bounds if they are in order, and then matches nothing.
files:
  data/common.yaml: |
    text: a
    number: 1
    counted: 2
    lookup_options: {counted: {convert_to: "Integer['a', 'b']"}}
queries:
  - {name: text, args: [text, --type, "Integer['a', 'a']"], expect: error}
  - {name: number, args: [number, --type, "Integer['a', 'b']"], expect: error}
  - {name: beside-another-type, args: [text, --type, "Variant[Integer['a', 'b'], String]"], expect: found}
  - {name: out-of-order, args: [text, --type, "Variant[Integer['b', 'a'], String]"], expect: error}
  - {name: as-a-size, args: [text, --type, "String[Integer['a', 'b']]"], expect: error}
  - {name: as-a-conversion, args: [counted], expect: error}
