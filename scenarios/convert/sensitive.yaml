format: 1
about: Sensitive wraps any value once, and no output or conversion shows what it holds.
files:
  data/common.yaml: |
    lookup_options:
      text: {convert_to: Sensitive}
      record: {convert_to: Sensitive}
      undef: {convert_to: Sensitive}
      twice: {convert_to: Sensitive}
      typed: {convert_to: 'Sensitive[String]'}
      content_is_not_converted: {convert_to: 'Sensitive[Integer]'}
      with_arguments: {convert_to: [Sensitive, true]}
      optional: {convert_to: 'Optional[Sensitive[String]]'}
      to_string: {convert_to: String}
      to_literal: {convert_to: [String, '%p']}
      to_padded_string: {convert_to: [String, '%-30s']}
      inside_a_string: {convert_to: String}
      to_hexadecimal: {convert_to: [String, '%x']}
      to_integer: {convert_to: Integer}
      to_array: {convert_to: Array}
      wrapped_in_an_array: {convert_to: [Array, true]}
    text: swordfish
    record: {password: swordfish}
    undef: ~
    twice: "%{alias('text')}"
    typed: swordfish
    content_is_not_converted: "1234"
    with_arguments: swordfish
    optional: swordfish
    to_string: "%{alias('text')}"
    to_literal: "%{alias('text')}"
    to_padded_string: "%{alias('text')}"
    inside_a_string: {a: ["%{alias('text')}"]}
    to_hexadecimal: "%{alias('text')}"
    to_integer: "%{alias('text')}"
    to_array: "%{alias('text')}"
    wrapped_in_an_array: "%{alias('text')}"
    interpolated: "is %{lookup('text')}"
queries:
  - {name: text, args: [text], expect: found}
  - {name: record, args: [record], expect: found}
  - {name: undef, args: [undef], expect: found}
  - {name: twice, args: [twice], expect: found}
  - {name: typed, args: [typed], expect: found}
  - {name: content-is-not-converted, args: [content_is_not_converted], expect: error}
  - {name: with-arguments, args: [with_arguments], expect: error}
  - {name: optional, args: [optional], expect: found}
  - {name: to-string, args: [to_string], expect: found}
  - {name: to-literal, args: [to_literal], expect: found}
  - {name: to-padded-string, args: [to_padded_string], expect: found}
  - {name: inside-a-string, args: [inside_a_string], expect: found}
  - {name: to-hexadecimal, args: [to_hexadecimal], expect: error}
  - {name: to-integer, args: [to_integer], expect: error}
  - {name: to-array, args: [to_array], expect: error}
  - {name: wrapped-in-an-array, args: [wrapped_in_an_array], expect: found}
  - {name: record-as-s, args: [record, --render-as, s], expect: found}
  - {name: wrapped-in-an-array-as-s, args: [wrapped_in_an_array, --render-as, s], expect: found}
  - {name: interpolated-as-s, args: [interpolated, --render-as, s], expect: found}
