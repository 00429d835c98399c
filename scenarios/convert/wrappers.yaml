format: 1
about: >-
  Optional, NotUndef and Init convert as their parameter does. A type without a conversion only lets a match through.
files:
  data/common.yaml: |
    lookup_options:
      optional: {convert_to: 'Optional[Integer]'}
      optional_undef: {convert_to: 'Optional[Integer]'}
      undef_with_arguments: {convert_to: ['Optional[Integer]', 10]}
      optional_string_keeps_undef: {convert_to: 'Optional[String]'}
      bare_optional: {convert_to: Optional}
      not_undef: {convert_to: 'NotUndef[Float]'}
      undef_becomes_empty: {convert_to: 'NotUndef[String]'}
      bare_not_undef: {convert_to: NotUndef}
      bare_not_undef_of_undef: {convert_to: NotUndef}
      init: {convert_to: 'Init[Integer]'}
      init_with_arguments: {convert_to: 'Init[Integer, 2]'}
      init_spreads_an_array: {convert_to: 'Init[Integer]'}
      init_keeps_an_array_that_fits: {convert_to: 'Init[Hash]'}
      bare_init: {convert_to: Init}
      enum_match: {convert_to: 'Enum[a]'}
      enum: {convert_to: 'Enum[''1'']'}
      variant_match: {convert_to: 'Variant[Integer, Boolean]'}
      variant: {convert_to: 'Variant[Integer, Boolean]'}
      pattern: {convert_to: 'Pattern[/1/]'}
      any: {convert_to: Any}
      any_with_arguments: {convert_to: [Any, 1]}
      unknown_type: {convert_to: Whole}
      malformed_type: {convert_to: 'Integer['}
    optional: "1"
    optional_undef: ~
    undef_with_arguments: ~
    optional_string_keeps_undef: ~
    bare_optional: a
    not_undef: "1.5"
    undef_becomes_empty: ~
    bare_not_undef: [1]
    bare_not_undef_of_undef: ~
    init: "0x10"
    init_with_arguments: "10"
    init_spreads_an_array: ["10", 8]
    init_keeps_an_array_that_fits: [a, 1]
    bare_init: a
    enum_match: a
    enum: 1
    variant_match: 1
    variant: "1"
    pattern: 1
    any: {a: 1}
    any_with_arguments: a
    unknown_type: "1"
    malformed_type: "1"
queries:
  - {name: optional, args: [optional], expect: found}
  - {name: optional-undef, args: [optional_undef], expect: found}
  - {name: undef-with-arguments, args: [undef_with_arguments], expect: error}
  - {name: optional-string-keeps-undef, args: [optional_string_keeps_undef], expect: found}
  - {name: bare-optional, args: [bare_optional], expect: error}
  - {name: not-undef, args: [not_undef], expect: found}
  - {name: undef-becomes-empty, args: [undef_becomes_empty], expect: found}
  - {name: bare-not-undef, args: [bare_not_undef], expect: found}
  - {name: bare-not-undef-of-undef, args: [bare_not_undef_of_undef], expect: error}
  - {name: init, args: [init], expect: found}
  - {name: init-with-arguments, args: [init_with_arguments], expect: found}
  - {name: init-spreads-an-array, args: [init_spreads_an_array], expect: found}
  - {name: init-keeps-an-array-that-fits, args: [init_keeps_an_array_that_fits], expect: found}
  - {name: bare-init, args: [bare_init], expect: error}
  - {name: enum-match, args: [enum_match], expect: found}
  - {name: enum, args: [enum], expect: error}
  - {name: variant-match, args: [variant_match], expect: found}
  - {name: variant, args: [variant], expect: error}
  - {name: pattern, args: [pattern], expect: error}
  - {name: any, args: [any], expect: found}
  - {name: any-with-arguments, args: [any_with_arguments], expect: error}
  - {name: unknown-type, args: [unknown_type], expect: error}
  - {name: malformed-type, args: [malformed_type], expect: error}
