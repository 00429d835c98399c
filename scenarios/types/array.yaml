format: 1
about: An Array has one type for its elements and bounds for its size.
files:
  data/common.yaml: |
    empty: []
    numbers: [1, 2]
    mixed: [1, a]
    nested: [[1], []]
    gap: [1, ~]
    keywords: [!ruby/symbol default]
    text: ab
queries:
  - {name: array-takes-mixed, args: [mixed, --type, 'Array'], expect: found}
  - {name: array-refuses-text, args: [text, --type, 'Array'], expect: error}
  - {name: array-integer-takes-empty, args: [empty, --type, 'Array[Integer]'], expect: found}
  - {name: array-integer-takes-numbers, args: [numbers, --type, 'Array[Integer]'], expect: found}
  - {name: array-integer-refuses-mixed, args: [mixed, --type, 'Array[Integer]'], expect: error}
  - {name: array-integer-refuses-gap, args: [gap, --type, 'Array[Integer]'], expect: error}
  - {name: array-integer-1-refuses-empty, args: [empty, --type, 'Array[Integer, 1]'], expect: error}
  - {name: array-any-0-1-refuses-numbers, args: [numbers, --type, 'Array[Any, 0, 1]'], expect: error}
  - {name: array-integer-integer-2-2-takes-numbers, expect: found,
     args: [numbers, --type, 'Array[Integer, Integer[2, 2]]']}
  - {name: array-array-integer-takes-nested, args: [nested, --type, 'Array[Array[Integer]]'], expect: found}
  - {name: array-array-integer-1-refuses-nested, args: [nested, --type, 'Array[Array[Integer, 1]]'], expect: error}
  - {name: array-optional-integer-takes-gap, args: [gap, --type, 'Array[Optional[Integer]]'], expect: found}
  - {name: array-0-0-takes-empty, args: [empty, --type, 'Array[0, 0]'], expect: found}
  - {name: array-1-2-takes-keywords, args: [keywords, --type, 'Array[1, 2]'], expect: found}
  - {name: array-1-2-refuses-numbers, args: [numbers, --type, 'Array[1, 2]'], expect: error}
  - {name: array-1-takes-numbers, args: [numbers, --type, 'Array[1]'], expect: found}
  - {name: array-1-refuses-empty, args: [empty, --type, 'Array[1]'], expect: error}
  - {name: array-2-refuses-numbers, args: [numbers, --type, 'Array[2]'], expect: error}
