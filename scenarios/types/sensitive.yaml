format: 1
about: Sensitive checks the kind of what it holds, but not its size, range or listed values.
files:
  data/common.yaml: |
    lookup_options:
      text: {convert_to: Sensitive}
      number: {convert_to: Sensitive}
      list: {convert_to: Sensitive}
      record: {convert_to: Sensitive}
    plain: abc
    text: abc
    number: 5
    list: [1, 2]
    record: {a: 1}
    holder: ["%{alias('text')}"]
queries:
  - {name: sensitive-takes-number, args: [number, --type, 'Sensitive'], expect: found}
  - {name: sensitive-refuses-plain, args: [plain, --type, 'Sensitive'], expect: error}
  - {name: sensitive-string-takes-text, args: [text, --type, 'Sensitive[String]'], expect: found}
  - {name: sensitive-string-refuses-number, args: [number, --type, 'Sensitive[String]'], expect: error}
  - {name: sensitive-string-10-takes-text, args: [text, --type, 'Sensitive[String[10]]'], expect: found}
  - {name: sensitive-integer-0-1-takes-number, args: [number, --type, 'Sensitive[Integer[0, 1]]'], expect: found}
  - {name: sensitive-enum-xyz-takes-text, args: [text, --type, 'Sensitive[Enum[xyz]]'], expect: found}
  - {name: sensitive-enum-xy-refuses-text, args: [text, --type, 'Sensitive[Enum[xy]]'], expect: error}
  - {name: sensitive-pattern-z-refuses-text, args: [text, --type, 'Sensitive[Pattern[/z/]]'], expect: error}
  - {name: sensitive-array-integer-5-9-takes-list, expect: found,
     args: [list, --type, 'Sensitive[Array[Integer[5], 9]]']}
  - {name: sensitive-hash-string-2-integer-3-takes-record, expect: found,
     args: [record, --type, 'Sensitive[Hash[String[2], Integer, 3]]']}
  - {name: sensitive-struct-a-variant-integer-5-float-takes-record, expect: found,
     args: [record, --type, 'Sensitive[Struct[{a => Variant[Integer[5], Float]}]]']}
  - {name: string-refuses-text, args: [text, --type, 'String'], expect: error}
  - {name: array-sensitive-string-takes-holder, args: [holder, --type, 'Array[Sensitive[String]]'], expect: found}
