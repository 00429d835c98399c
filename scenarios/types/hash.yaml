format: 1
about: A Hash has a type for its keys, one for its values, and bounds for its size. A Collection has only bounds.
files:
  data/common.yaml: |
    empty: {}
    counts: {a: 1, b: 2}
    numbered: {1: a}
    nested: {a: {b: x}}
    list: [1, 2]
    text: ab
queries:
  - {name: hash-takes-numbered, args: [numbered, --type, 'Hash'], expect: found}
  - {name: hash-refuses-list, args: [list, --type, 'Hash'], expect: error}
  - {name: hash-string-integer-takes-empty, args: [empty, --type, 'Hash[String, Integer]'], expect: found}
  - {name: hash-string-integer-takes-counts, args: [counts, --type, 'Hash[String, Integer]'], expect: found}
  - {name: hash-string-integer-refuses-numbered, args: [numbered, --type, 'Hash[String, Integer]'], expect: error}
  - {name: hash-string-integer-refuses-nested, args: [nested, --type, 'Hash[String, Integer]'], expect: error}
  - {name: hash-enum-a-any-refuses-counts, args: [counts, --type, 'Hash[Enum[a], Any]'], expect: error}
  - {name: hash-string-any-1-refuses-empty, args: [empty, --type, 'Hash[String, Any, 1]'], expect: error}
  - {name: hash-string-any-1-2-takes-counts, args: [counts, --type, 'Hash[String, Any, 1, 2]'], expect: found}
  - {name: hash-string-any-integer-0-1-refuses-counts, expect: error,
     args: [counts, --type, 'Hash[String, Any, Integer[0, 1]]']}
  - {name: hash-string-hash-string-integer-refuses-nested, expect: error,
     args: [nested, --type, 'Hash[String, Hash[String, Integer]]']}
  - {name: hash-0-0-takes-empty, args: [empty, --type, 'Hash[0, 0]'], expect: found}
  - {name: hash-1-2-refuses-counts, args: [counts, --type, 'Hash[1, 2]'], expect: error}
  - {name: collection-takes-empty, args: [empty, --type, 'Collection'], expect: found}
  - {name: collection-refuses-text, args: [text, --type, 'Collection'], expect: error}
  - {name: collection-2-2-takes-counts, args: [counts, --type, 'Collection[2, 2]'], expect: found}
  - {name: collection-2-2-takes-list, args: [list, --type, 'Collection[2, 2]'], expect: found}
  - {name: collection-2-2-refuses-numbered, args: [numbered, --type, 'Collection[2, 2]'], expect: error}
