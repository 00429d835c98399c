format: 1
about: >-
  Iterable takes what can be counted through. With a parameter, Puppet judges by the type that it infers for the
  value.
files:
  data/common.yaml: |
    lookup_options:
      range: {convert_to: Type}
      endless: {convert_to: Type}
      regexp: {convert_to: Regexp}
      other_regexp: {convert_to: Regexp}
    text: ab
    count: 3
    negative: -1
    real: 1.5
    numbers: [1, 5]
    gap: [1, ~]
    words: [a, b]
    mixed: [1, a]
    reals: [1, 2.5]
    lists: [[1], [a]]
    records: [{a: 1}, {b: x}]
    uneven: [1, [2]]
    counts: {a: 1}
    empty: []
    range: Integer[1, 3]
    endless: Integer
    regexp: a
    other_regexp: b
    regexps: ["%{alias('regexp')}", "%{alias('other_regexp')}"]
    types: ["%{alias('range')}", "%{alias('endless')}", "%{alias('regexp')}"]
queries:
  - {name: iterable-takes-text, args: [text, --type, 'Iterable'], expect: found}
  - {name: iterable-takes-count, args: [count, --type, 'Iterable'], expect: found}
  - {name: iterable-takes-counts, args: [counts, --type, 'Iterable'], expect: found}
  - {name: iterable-takes-range, args: [range, --type, 'Iterable'], expect: found}
  - {name: iterable-refuses-negative, args: [negative, --type, 'Iterable'], expect: error}
  - {name: iterable-refuses-real, args: [real, --type, 'Iterable'], expect: error}
  - {name: iterable-refuses-endless, args: [endless, --type, 'Iterable'], expect: error}
  - {name: iterable-integer-takes-numbers, args: [numbers, --type, 'Iterable[Integer]'], expect: found}
  - {name: iterable-integer-takes-gap, args: [gap, --type, 'Iterable[Integer]'], expect: found}
  - {name: iterable-integer-takes-count, args: [count, --type, 'Iterable[Integer]'], expect: found}
  - {name: iterable-integer-takes-empty, args: [empty, --type, 'Iterable[Integer]'], expect: found}
  - {name: iterable-integer-takes-range, args: [range, --type, 'Iterable[Integer]'], expect: found}
  - {name: iterable-integer-refuses-mixed, args: [mixed, --type, 'Iterable[Integer]'], expect: error}
  - {name: iterable-integer-1-4-refuses-numbers, args: [numbers, --type, 'Iterable[Integer[1, 4]]'], expect: error}
  - {name: iterable-string-takes-text, args: [text, --type, 'Iterable[String]'], expect: found}
  - {name: iterable-enum-a-b-takes-words, args: [words, --type, 'Iterable[Enum[a, b]]'], expect: found}
  - {name: iterable-numeric-takes-reals, args: [reals, --type, 'Iterable[Numeric]'], expect: found}
  - {name: iterable-scalardata-takes-mixed, args: [mixed, --type, 'Iterable[ScalarData]'], expect: found}
  - {name: iterable-scalardata-refuses-uneven, args: [uneven, --type, 'Iterable[ScalarData]'], expect: error}
  - {name: iterable-scalardata-refuses-real, args: [real, --type, 'Iterable[ScalarData]'], expect: error}
  - {name: iterable-array-scalardata-takes-lists, args: [lists, --type, 'Iterable[Array[ScalarData]]'], expect: found}
  - {name: iterable-hash-string-scalar-takes-records, expect: found,
     args: [records, --type, 'Iterable[Hash[String, Scalar]]']}
  - {name: iterable-tuple-string-integer-takes-counts, expect: found,
     args: [counts, --type, 'Iterable[Tuple[String, Integer]]']}
  - {name: iterable-regexp-takes-regexps, args: [regexps, --type, 'Iterable[Regexp]'], expect: found}
  - {name: iterable-regexp-refuses-types, args: [types, --type, 'Iterable[Regexp]'], expect: error}
