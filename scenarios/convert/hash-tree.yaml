format: 1
about: With the argument tree or hash_tree, each pair is a path and the value at its end.
files:
  data/common.yaml: |
    lookup_options:
      nested: {convert_to: [Hash, tree]}
      into_a_hash: {convert_to: [Hash, tree]}
      into_an_array: {convert_to: [Hash, tree]}
      past_the_end: {convert_to: [Hash, tree]}
      before_the_start: {convert_to: [Hash, tree]}
      word_as_index: {convert_to: [Hash, tree]}
      through_a_boolean: {convert_to: [Hash, tree]}
      root_hash: {convert_to: [Hash, tree]}
      root_array: {convert_to: [Hash, tree]}
      root_scalar: {convert_to: [Hash, tree]}
      arrays_become_hashes: {convert_to: [Hash, hash_tree]}
      paths_as_keys: {convert_to: Hash}
      not_paths: {convert_to: [Hash, tree]}
      unknown_option: {convert_to: [Hash, forest]}
    nested: [[[a, b], 1], [[a, c], 2], [[d], 3]]
    into_a_hash: [[[a], {b: 1}], [[a, c], 2]]
    into_an_array: [[[a], [1, 2]], [[a, -1], x]]
    past_the_end: [[[a], []], [[a, 2], x]]
    before_the_start: [[[a], [1]], [[a, -2], x]]
    word_as_index: [[[a], [1]], [[a, b], x]]
    through_a_boolean: [[[a], true], [[a, b], 2]]
    root_hash: [[[], {a: 1}], [[b], 2]]
    root_array: [[[], [x, z]]]
    root_scalar: [[[], 1]]
    arrays_become_hashes: [[[a], [x, [z]]]]
    paths_as_keys: [[[a, b], 1]]
    not_paths: [[a, 1]]
    unknown_option: [[[a], 1]]
queries:
  - {name: nested, args: [nested], expect: found}
  - {name: into-a-hash, args: [into_a_hash], expect: found}
  - {name: into-an-array, args: [into_an_array], expect: found}
  - {name: past-the-end, args: [past_the_end], expect: found}
  - {name: before-the-start, args: [before_the_start], expect: error}
  - {name: word-as-index, args: [word_as_index], expect: error}
  - {name: through-a-boolean, args: [through_a_boolean], expect: error}
  - {name: root-hash, args: [root_hash], expect: found}
  - {name: root-array, args: [root_array], expect: found}
  - {name: root-scalar, args: [root_scalar], expect: error}
  - {name: arrays-become-hashes, args: [arrays_become_hashes], expect: found}
  - {name: paths-as-keys, args: [paths_as_keys], expect: found}
  - {name: not-paths, args: [not_paths], expect: error}
  - {name: unknown-option, args: [unknown_option], expect: error}
