format: 1
about: Array lists what a value iterates over, unless the argument true has it wrapped instead.
files:
  data/common.yaml: |
    lookup_options:
      array: {convert_to: Array}
      hash: {convert_to: Array}
      characters: {convert_to: Array}
      empty_string: {convert_to: Array}
      count: {convert_to: Array}
      zero: {convert_to: Array}
      negative: {convert_to: Array}
      real: {convert_to: Array}
      undef: {convert_to: Array}
      boolean: {convert_to: Array}
      wrapped_string: {convert_to: [Array, true]}
      wrapped_hash: {convert_to: [Array, true]}
      wrapped_undef: {convert_to: [Array, true]}
      array_is_not_wrapped: {convert_to: [Array, true]}
      not_wrapped: {convert_to: [Array, false]}
      bytes: {convert_to: Binary}
      binary: {convert_to: Array}
      binary_string: {convert_to: 'Array[String[1, 1], 2, 2]'}
      range_type: {convert_to: Type}
      range: {convert_to: Array}
      enum_type: {convert_to: Type}
      enum: {convert_to: Array}
      elements_are_not_converted: {convert_to: 'Array[Integer]'}
      too_short: {convert_to: ['Array[String, 2]', true]}
      tuple: {convert_to: 'Tuple[String, String]'}
      wrapped_tuple: {convert_to: ['Tuple[Integer]', true]}
      wrong_tuple: {convert_to: 'Tuple[String, Integer]'}
    array: [1, [2]]
    hash: {a: 1, b: [2]}
    characters: aé
    empty_string: ""
    count: 3
    zero: 0
    negative: -1
    real: 1.5
    undef: ~
    boolean: true
    wrapped_string: ab
    wrapped_hash: {a: 1}
    wrapped_undef: ~
    array_is_not_wrapped: [1]
    not_wrapped: ab
    bytes: /wA=
    binary: "%{alias('bytes')}"
    binary_string: !!binary YWI=
    range_type: Integer[-1, 2]
    range: "%{alias('range_type')}"
    enum_type: Enum[b, a]
    enum: "%{alias('enum_type')}"
    elements_are_not_converted: ["1"]
    too_short: a
    tuple: ab
    wrapped_tuple: 5
    wrong_tuple: ab
queries:
  - {name: array, args: [array], expect: found}
  - {name: hash, args: [hash], expect: found}
  - {name: characters, args: [characters], expect: found}
  - {name: empty-string, args: [empty_string], expect: found}
  - {name: count, args: [count], expect: found}
  - {name: zero, args: [zero], expect: found}
  - {name: negative, args: [negative], expect: error}
  - {name: real, args: [real], expect: error}
  - {name: undef, args: [undef], expect: error}
  - {name: boolean, args: [boolean], expect: error}
  - {name: wrapped-string, args: [wrapped_string], expect: found}
  - {name: wrapped-hash, args: [wrapped_hash], expect: found}
  - {name: wrapped-undef, args: [wrapped_undef], expect: found}
  - {name: array-is-not-wrapped, args: [array_is_not_wrapped], expect: found}
  - {name: not-wrapped, args: [not_wrapped], expect: found}
  - {name: binary, args: [binary], expect: found}
  - {name: binary-string, args: [binary_string], expect: found}
  - {name: range, args: [range], expect: found}
  - {name: enum, args: [enum], expect: found}
  - {name: elements-are-not-converted, args: [elements_are_not_converted], expect: error}
  - {name: too-short, args: [too_short], expect: error}
  - {name: tuple, args: [tuple], expect: found}
  - {name: wrapped-tuple, args: [wrapped_tuple], expect: found}
  - {name: wrong-tuple, args: [wrong_tuple], expect: error}
