format: 1
about: Arrays and Tuples can be subtypes of one another, as can Hashes and Structs.
files:
  data/common.yaml: |
    lookup_options:
      numbers: {convert_to: Type}
      pair: {convert_to: Type}
      any_tuple: {convert_to: Type}
      counts: {convert_to: Type}
      record: {convert_to: Type}
      loose: {convert_to: Type}
    numbers: Array[Integer, 2, 2]
    pair: Tuple[Integer, String]
    any_tuple: Tuple
    counts: Hash[String, Integer, 1, 1]
    record: Struct[{a => Integer}]
    loose: Struct[{a => Integer, Optional[b] => Integer}]
queries:
  - {name: type-collection-2-2-takes-numbers, args: [numbers, --type, 'Type[Collection[2, 2]]'], expect: found}
  - {name: type-collection-2-2-takes-pair, args: [pair, --type, 'Type[Collection[2, 2]]'], expect: found}
  - {name: type-collection-2-2-takes-loose, args: [loose, --type, 'Type[Collection[2, 2]]'], expect: found}
  - {name: type-collection-2-2-refuses-record, args: [record, --type, 'Type[Collection[2, 2]]'], expect: error}
  - {name: type-array-scalar-takes-pair, args: [pair, --type, 'Type[Array[Scalar]]'], expect: found}
  - {name: type-array-scalar-takes-numbers, args: [numbers, --type, 'Type[Array[Scalar]]'], expect: found}
  - {name: type-array-integer-takes-any-tuple, args: [any_tuple, --type, 'Type[Array[Integer]]'], expect: found}
  - {name: type-array-integer-refuses-pair, args: [pair, --type, 'Type[Array[Integer]]'], expect: error}
  - {name: type-tuple-integer-integer-takes-numbers, expect: found,
     args: [numbers, --type, 'Type[Tuple[Integer, Integer]]']}
  - {name: type-tuple-integer-integer-refuses-pair, expect: error,
     args: [pair, --type, 'Type[Tuple[Integer, Integer]]']}
  - {name: type-tuple-integer-0-takes-any-tuple, args: [any_tuple, --type, 'Type[Tuple[Integer, 0]]'], expect: found}
  - {name: type-tuple-takes-pair, args: [pair, --type, 'Type[Tuple]'], expect: found}
  - {name: type-hash-string-numeric-takes-counts, args: [counts, --type, 'Type[Hash[String, Numeric]]'], expect: found}
  - {name: type-hash-string-numeric-takes-record, args: [record, --type, 'Type[Hash[String, Numeric]]'], expect: found}
  - {name: type-hash-string-numeric-refuses-pair, args: [pair, --type, 'Type[Hash[String, Numeric]]'], expect: error}
  - {name: type-hash-enum-a-integer-refuses-loose, args: [loose, --type, 'Type[Hash[Enum[a], Integer]]'], expect: error}
  - {name: type-struct-a-numeric-takes-record, args: [record, --type, 'Type[Struct[{a => Numeric}]]'], expect: found}
  - {name: type-struct-a-numeric-takes-counts, args: [counts, --type, 'Type[Struct[{a => Numeric}]]'], expect: found}
  - {name: type-struct-a-numeric-refuses-loose, args: [loose, --type, 'Type[Struct[{a => Numeric}]]'], expect: error}
  - {name: type-struct-a-integer-optional-b-integer-takes-record, expect: found,
     args: [record, --type, 'Type[Struct[{a => Integer, Optional[b] => Integer}]]']}
  - {name: type-struct-a-integer-optional-b-integer-takes-counts, expect: found,
     args: [counts, --type, 'Type[Struct[{a => Integer, Optional[b] => Integer}]]']}
  - {name: type-struct-a-integer-b-integer-refuses-record, expect: error,
     args: [record, --type, 'Type[Struct[{a => Integer, b => Integer}]]']}
  - {name: type-struct-a-integer-b-integer-refuses-loose, expect: error,
     args: [loose, --type, 'Type[Struct[{a => Integer, b => Integer}]]']}
  - {name: type-struct-a-string-refuses-counts, args: [counts, --type, 'Type[Struct[{a => String}]]'], expect: error}
  - {name: type-iterable-scalar-takes-pair, args: [pair, --type, 'Type[Iterable[Scalar]]'], expect: found}
  - {name: type-iterable-tuple-optional-string-integer-takes-loose, expect: found,
     args: [loose, --type, 'Type[Iterable[Tuple[Optional[String], Integer]]]']}
