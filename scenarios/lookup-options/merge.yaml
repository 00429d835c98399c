format: 1
about: The options of a key choose its merge, by name or as a hash, unless the caller chooses one.
files:
  data/os/Debian.yaml: |
    lookup_options:
      unique: {merge: unique}
      hash: {merge: hash}
      deep: {merge: deep}
      first: {merge: first}
      default: {merge: default}
      as-hash: {merge: {strategy: unique}}
      knockout: {merge: {strategy: deep, knockout_prefix: "-"}}
      null-knockout: {merge: {strategy: deep, knockout_prefix: ~}}
      sorted: {merge: {strategy: deep, sort_merged_arrays: true}}
      by-position: {merge: {strategy: deep, merge_hash_arrays: true}}
      reverse: {merge: reverse_deep}
      unconstrained: {merge: unconstrained_deep}
      overwrite-arrays: {merge: {strategy: unconstrained_deep, overwrite_arrays: true}}
      keep-duplicates: {merge: {strategy: unconstrained_deep, keep_array_duplicates: true}}
      merge-nil: {merge: {strategy: unconstrained_deep, merge_nil_values: true}}
      preserve: {merge: {strategy: unconstrained_deep, preserve_unmergeables: true}}
      extend-arrays: {merge: {strategy: unconstrained_deep, extend_existing_arrays: true}}
      unpack: {merge: {strategy: unconstrained_deep, unpack_arrays: ","}}
      unknown-strategy: {merge: all}
      strategy-in-capitals: {merge: Deep}
      no-strategy: {merge: {knockout_prefix: "-"}}
      unknown-option: {merge: {strategy: deep, overwrite_arrays: true}}
      option-of-deep-with-unique: {merge: {strategy: unique, sort_merged_arrays: true}}
      option-of-wrong-type: {merge: {strategy: deep, sort_merged_arrays: "yes"}}
      numeric-knockout: {merge: {strategy: deep, knockout_prefix: 1}}
      merge-true: {merge: true}
      merge-false: {merge: false}
      merge-null: {merge: ~}
      merge-array: {merge: [deep]}
      other-members-are-ignored: {strategy: deep, colour: red}
      empty-options: {}
      null-options: ~
      string-options: unique
      string-that-holds-merge: merge deep
      array-options: [merge, deep]
      numeric-options: 1
      caller-wins: {merge: unique}
      caller-hides-a-bad-strategy: {merge: all}
      sensitive: {convert_to: Sensitive}
      sensitive-after-merge: {merge: hash, convert_to: Sensitive}
      caller-keeps-conversion: {convert_to: Array}
  data/nodes/web01.example.com.yaml: |
    unique: [a]
    hash: {a: 1}
    deep: {a: [1]}
    first: [a]
    default: [a]
    as-hash: [a]
    knockout: [-a]
    null-knockout: [-a]
    sorted: [a]
    by-position: [{a: 1}]
    reverse: {a: 1, l: [x]}
    unconstrained: {a: [1]}
    overwrite-arrays: {a: [1]}
    keep-duplicates: [1, 2]
    merge-nil: {a: ~}
    preserve: {a: 1}
    extend-arrays: {a: 1}
    unpack: ["a,b"]
    unknown-strategy: [a]
    strategy-in-capitals: [a]
    no-strategy: [a]
    unknown-option: [a]
    option-of-deep-with-unique: [a]
    option-of-wrong-type: [a]
    numeric-knockout: [a]
    merge-true: [a]
    merge-false: [a]
    merge-null: [a]
    merge-array: [a]
    other-members-are-ignored: [a]
    empty-options: [a]
    null-options: [a]
    string-options: [a]
    string-that-holds-merge: [a]
    array-options: [a]
    numeric-options: [a]
    caller-wins: [a]
    caller-hides-a-bad-strategy: [a]
    sensitive: secret
    sensitive-after-merge: {a: 1}
    caller-keeps-conversion: {a: 1}
  data/common.yaml: |
    unique: [b]
    hash: {b: 2}
    deep: {a: [2]}
    first: [b]
    default: [b]
    as-hash: [b]
    knockout: [a, b]
    null-knockout: [a, b]
    sorted: [b]
    by-position: [{b: 2}]
    reverse: {a: 2, b: 2, l: [y]}
    unconstrained: {a: [2]}
    overwrite-arrays: {a: [2]}
    keep-duplicates: [2]
    merge-nil: {a: 1}
    preserve: {a: [2]}
    extend-arrays: {a: [2]}
    unpack: ["b,c", d]
    unknown-strategy: [b]
    strategy-in-capitals: [b]
    no-strategy: [b]
    unknown-option: [b]
    option-of-deep-with-unique: [b]
    option-of-wrong-type: [b]
    numeric-knockout: [b]
    merge-true: [b]
    merge-false: [b]
    merge-null: [b]
    merge-array: [b]
    other-members-are-ignored: [b]
    empty-options: [b]
    null-options: [b]
    string-options: [b]
    string-that-holds-merge: [b]
    array-options: [b]
    numeric-options: [b]
    caller-wins: [b]
    caller-hides-a-bad-strategy: [b]
    sensitive: other
    sensitive-after-merge: {b: 2}
    caller-keeps-conversion: {b: 2}
queries:
  - {name: unique, args: [unique], expect: found}
  - {name: hash, args: [hash], expect: found}
  - {name: deep, args: [deep], expect: found}
  - {name: first, args: [first], expect: found}
  - {name: default, args: [default], expect: found}
  - {name: as-hash, args: [as-hash], expect: found}
  - {name: knockout, args: [knockout], expect: found}
  - {name: null-knockout, args: [null-knockout], expect: found}
  - {name: sorted, args: [sorted], expect: found}
  - {name: by-position, args: [by-position], expect: found}
  - {name: reverse, args: [reverse], expect: found}
  - {name: unconstrained, args: [unconstrained], expect: found}
  - {name: overwrite-arrays, args: [overwrite-arrays], expect: found}
  - {name: keep-duplicates, args: [keep-duplicates], expect: found, deviation: deep-merge-gem-version}
  - {name: merge-nil, args: [merge-nil], expect: found, deviation: deep-merge-gem-version}
  - {name: preserve, args: [preserve], expect: found}
  - {name: extend-arrays, args: [extend-arrays], expect: found}
  - {name: unpack, args: [unpack], expect: found}
  - {name: unknown-strategy, args: [unknown-strategy], expect: error}
  - {name: strategy-in-capitals, args: [strategy-in-capitals], expect: error}
  - {name: no-strategy, args: [no-strategy], expect: error}
  - {name: unknown-option, args: [unknown-option], expect: error}
  - {name: option-of-deep-with-unique, args: [option-of-deep-with-unique], expect: error}
  - {name: option-of-wrong-type, args: [option-of-wrong-type], expect: error}
  - {name: numeric-knockout, args: [numeric-knockout], expect: error}
  - {name: merge-true, args: [merge-true], expect: error}
  - {name: merge-false, args: [merge-false], expect: found}
  - {name: merge-null, args: [merge-null], expect: found}
  - {name: merge-array, args: [merge-array], expect: error}
  - {name: other-members-are-ignored, args: [other-members-are-ignored], expect: found}
  - {name: empty-options, args: [empty-options], expect: found}
  - {name: null-options, args: [null-options], expect: found}
  - {name: string-options, args: [string-options], expect: found}
  - {name: string-that-holds-merge, args: [string-that-holds-merge], expect: error}
  - {name: array-options, args: [array-options], expect: error}
  - {name: numeric-options, args: [numeric-options], expect: error}
  - {name: caller-wins, args: [caller-wins, --merge, first], expect: found}
  - {name: caller-hides-a-bad-strategy, args: [caller-hides-a-bad-strategy, --merge, unique], expect: found}
  - {name: sensitive, args: [sensitive], expect: found}
  - {name: sensitive-after-merge, args: [sensitive-after-merge], expect: found}
  - {name: caller-keeps-conversion, args: [caller-keeps-conversion, --merge, hash], expect: found}
  - {name: dotted-key-uses-the-root, args: [hash.b], expect: found}
  - {name: conversion-follows-the-dots, args: [sensitive-after-merge.b], expect: found}
