format: 1
about: Hash takes pairs, or keys and values in turn. A Struct converts in the same way, and then checks the result.
files:
  data/common.yaml: |
    lookup_options:
      pairs: {convert_to: Hash}
      later_pair_wins: {convert_to: Hash}
      in_turn: {convert_to: Hash}
      uneven_pairs_go_in_turn: {convert_to: Hash}
      odd_count: {convert_to: Hash}
      empty: {convert_to: Hash}
      characters: {convert_to: Hash}
      count: {convert_to: Hash}
      undef: {convert_to: Hash}
      real: {convert_to: Hash}
      typed: {convert_to: 'Hash[String, Integer]'}
      wrong_key: {convert_to: 'Hash[String, Integer]'}
      values_are_not_converted: {convert_to: 'Hash[String, Integer]'}
      struct: {convert_to: 'Struct[{a => Integer}]'}
      struct_with_extra_key: {convert_to: 'Struct[{a => Integer}]'}
      struct_with_missing_key: {convert_to: 'Struct[{a => Integer}]'}
    pairs: [[a, 1], [b, 2]]
    later_pair_wins: [[a, 1], [b, 2], [a, 3]]
    in_turn: [a, 1, b, 2]
    uneven_pairs_go_in_turn: [[a], [1, 2, 3]]
    odd_count: [a, 1, b]
    empty: []
    characters: abcd
    count: 4
    undef: ~
    real: 1.5
    typed: [a, 1]
    wrong_key: [1, 1]
    values_are_not_converted: {a: "1"}
    struct: [[a, 1]]
    struct_with_extra_key: [a, 1, b, 2]
    struct_with_missing_key: []
queries:
  - {name: pairs, args: [pairs], expect: found}
  - {name: later-pair-wins, args: [later_pair_wins], expect: found}
  - {name: in-turn, args: [in_turn], expect: found}
  - {name: uneven-pairs-go-in-turn, args: [uneven_pairs_go_in_turn], expect: found}
  - {name: odd-count, args: [odd_count], expect: error}
  - {name: empty, args: [empty], expect: found}
  - {name: characters, args: [characters], expect: found}
  - {name: count, args: [count], expect: found}
  - {name: undef, args: [undef], expect: error}
  - {name: real, args: [real], expect: error}
  - {name: typed, args: [typed], expect: found}
  - {name: wrong-key, args: [wrong_key], expect: error}
  - {name: values-are-not-converted, args: [values_are_not_converted], expect: error}
  - {name: struct, args: [struct], expect: found}
  - {name: struct-with-extra-key, args: [struct_with_extra_key], expect: error}
  - {name: struct-with-missing-key, args: [struct_with_missing_key], expect: error}
