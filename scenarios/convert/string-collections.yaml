format: 1
about: A collection's format chooses its delimiters, and with # its indentation. Its elements keep their own format.
files:
  data/common.yaml: |
    lookup_options:
      parentheses: {convert_to: [String, '%(a']}
      angles: {convert_to: [String, '%<a']}
      bars: {convert_to: [String, '%|s']}
      no_delimiters: {convert_to: [String, '% a']}
      literal: {convert_to: [String, '%p']}
      hash_in_brackets: {convert_to: [String, '%[h']}
      hash_without_delimiters: {convert_to: [String, '% h']}
      hash_as_pairs: {convert_to: [String, '%a']}
      flat_array_stays_on_a_line: {convert_to: [String, '%#a']}
      indented_array: {convert_to: [String, '%#a']}
      width_breaks_lines: {convert_to: [String, '%#5a']}
      width_is_enough: {convert_to: [String, '%#50a']}
      width_without_indenting: {convert_to: [String, '%5a']}
      indented_hash: {convert_to: [String, '%#h']}
      indented_empty_hash: {convert_to: [String, '%#h']}
      hashes_in_an_array: {convert_to: [String, '%#a']}
      hash_letter_for_an_array: {convert_to: [String, '%h']}
      number_letter_for_a_hash: {convert_to: [String, '%d']}
    parentheses: [1, a]
    angles: [1, [2]]
    bars: [1]
    no_delimiters: [1, 2]
    literal: [a]
    hash_in_brackets: {a: 1}
    hash_without_delimiters: {a: 1, b: 2}
    hash_as_pairs: {a: 1, b: 2}
    flat_array_stays_on_a_line: [1, 2]
    indented_array: [1, [2, [3]], 4, 5]
    width_breaks_lines: [alpha, beta]
    width_is_enough: [alpha, beta]
    width_without_indenting: [alpha, beta]
    indented_hash: {a: 1, b: {c: [2, {d: 3}]}}
    indented_empty_hash: {}
    hashes_in_an_array: [{a: 1}, {b: 2}]
    hash_letter_for_an_array: [1]
    number_letter_for_a_hash: {a: 1}
queries:
  - {name: parentheses, args: [parentheses], expect: found}
  - {name: angles, args: [angles], expect: found}
  - {name: bars, args: [bars], expect: found}
  - {name: no-delimiters, args: [no_delimiters], expect: found}
  - {name: literal, args: [literal], expect: found}
  - {name: hash-in-brackets, args: [hash_in_brackets], expect: found}
  - {name: hash-without-delimiters, args: [hash_without_delimiters], expect: found}
  - {name: hash-as-pairs, args: [hash_as_pairs], expect: found}
  - {name: flat-array-stays-on-a-line, args: [flat_array_stays_on_a_line], expect: found}
  - {name: indented-array, args: [indented_array], expect: found}
  - {name: width-breaks-lines, args: [width_breaks_lines], expect: found}
  - {name: width-is-enough, args: [width_is_enough], expect: found}
  - {name: width-without-indenting, args: [width_without_indenting], expect: found}
  - {name: indented-hash, args: [indented_hash], expect: found}
  - {name: indented-empty-hash, args: [indented_empty_hash], expect: found}
  - {name: hashes-in-an-array, args: [hashes_in_an_array], expect: found}
  - {name: hash-letter-for-an-array, args: [hash_letter_for_an_array], expect: error}
  - {name: number-letter-for-a-hash, args: [number_letter_for_a_hash], expect: error}
