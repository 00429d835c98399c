format: 1
about: A type with the wrong number or kind of parameters is an error, even where the value would match.
files:
  data/common.yaml: |
    lookup_options:
      two_titles: {convert_to: 'Variant[String, File[a, b]]'}
    k: a
    two_titles: a
queries:
  - {name: reversed-bounds, args: [k, --type, 'Variant[String, Integer[5, 1]]'], expect: error}
  - {name: three-bounds, args: [k, --type, 'Variant[String, Integer[1, 2, 3]]'], expect: error}
  - {name: real-minimum, args: [k, --type, 'Variant[String, Integer[1.5]]'], expect: error}
  - {name: word-bound, args: [k, --type, 'Variant[String, Float[1, a]]'], expect: error}
  - {name: real-size, args: [k, --type, 'String[0.5]'], expect: error}
  - {name: numeric, args: [k, --type, 'Variant[String, Numeric[1, 2]]'], expect: error}
  - {name: scalar, args: [k, --type, 'Scalar[1]'], expect: error}
  - {name: array-of-word, args: [k, --type, 'Variant[String, Array[a]]'], expect: error}
  - {name: hash-of-one-type, args: [k, --type, 'Variant[String, Hash[String]]'], expect: error}
  - {name: struct-of-type, args: [k, --type, 'Variant[String, Struct[String]]'], expect: error}
  - {name: struct-with-empty-key, args: [k, --type, 'Variant[String, Struct[{'''' => String}]]'], expect: error}
  - {name: struct-with-typed-key, args: [k, --type, 'Variant[String, Struct[{String => String}]]'], expect: error}
  - {name: enum-of-number, args: [k, --type, 'Enum[a, 1]'], expect: error}
  - {name: pattern-of-number, args: [k, --type, 'Pattern[/a/, 1]'], expect: error}
  - {name: broken-pattern, args: [k, --type, 'Pattern[/a/, /(/]'], expect: error}
  - {name: variant-of-word, args: [k, --type, 'Variant[String, a]'], expect: error}
  - {name: optional-of-two, args: [k, --type, 'Optional[String, Integer]'], expect: error}
  - {name: boolean-of-word, args: [k, --type, 'Variant[String, Boolean[yes]]'], expect: error}
  - {name: semver-of-number, args: [k, --type, 'Variant[String, SemVer[1]]'], expect: error}
  - {name: class-of-two, args: [k, --type, 'Variant[String, Class[a, b]]'], expect: error}
  - {name: two-titles, args: [two_titles], expect: error}
