format: 1
about: A Variant takes what any of its types takes. Optional adds undef, and NotUndef takes it away.
files:
  data/common.yaml: |
    text: a
    number: 1
    nothing: ~
    lists: [[1, a]]
    record: {a: [x]}
queries:
  - {name: variant-string-integer-takes-text, args: [text, --type, 'Variant[String, Integer]'], expect: found}
  - {name: variant-string-integer-takes-number, args: [number, --type, 'Variant[String, Integer]'], expect: found}
  - {name: variant-string-integer-refuses-nothing, args: [nothing, --type, 'Variant[String, Integer]'], expect: error}
  - {name: variant-variant-undef-float-string-string-takes-nothing, expect: found,
     args: [nothing, --type, 'Variant[Variant[Undef, Float], String, String]']}
  - {name: variant-array-string-array-array-integer-refuses-lists, expect: error,
     args: [lists, --type, 'Variant[Array[String], Array[Array[Integer]]]']}
  - {name: variant-hash-integer-any-struct-a-array-integer-refuses-record, expect: error,
     args: [record, --type, 'Variant[Hash[Integer, Any], Struct[{a => Array[Integer]}]]']}
  - {name: variant-refuses-text, args: [text, --type, 'Variant'], expect: error}
  - {name: optional-string-takes-nothing, args: [nothing, --type, 'Optional[String]'], expect: found}
  - {name: optional-string-takes-text, args: [text, --type, 'Optional[String]'], expect: found}
  - {name: optional-string-refuses-number, args: [number, --type, 'Optional[String]'], expect: error}
  - {name: optional-a-takes-text, args: [text, --type, 'Optional[a]'], expect: found}
  - {name: optional-b-refuses-text, args: [text, --type, 'Optional[''b'']'], expect: error}
  - {name: optional-takes-nothing, args: [nothing, --type, 'Optional'], expect: found}
  - {name: optional-refuses-text, args: [text, --type, 'Optional'], expect: error}
  - {name: notundef-takes-number, args: [number, --type, 'NotUndef'], expect: found}
  - {name: notundef-refuses-nothing, args: [nothing, --type, 'NotUndef'], expect: error}
  - {name: notundef-optional-string-takes-text, args: [text, --type, 'NotUndef[Optional[String]]'], expect: found}
  - {name: notundef-optional-string-refuses-nothing, expect: error,
     args: [nothing, --type, 'NotUndef[Optional[String]]']}
