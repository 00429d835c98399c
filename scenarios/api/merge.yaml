format: 1
about: The merge argument as a name or a hash, which replaces the merge of lookup_options.
files:
  data/nodes/web01.example.com.yaml: |
    list: [c, --a]
    table: {list: [z, --x], rows: [{a: 1}], gone: "--", unset: ~, mixed: [m]}
    chosen: [node]
  data/common.yaml: |
    lookup_options:
      chosen: {merge: unique}
    list: [b, a]
    table: {list: [y, x], rows: [{b: 2}], gone: here, unset: kept, mixed: text}
    chosen: [common]
queries:
  - {name: from-lookup-options, call: lookup, expect: found, with: {name: chosen}}
  - {name: first, call: lookup, expect: found, with: {name: chosen, merge: first}}
  - {name: first-as-hash, call: lookup, expect: found, with: {name: chosen, merge: {strategy: first}}}
  - {name: default, call: lookup, expect: found, with: {name: chosen, merge: default}}
  - {name: unique, call: lookup, expect: found, with: {name: list, merge: {strategy: unique}}}
  - {name: hash, call: lookup, expect: found, with: {name: table, merge: {strategy: hash}}}
  - {name: hash-of-arrays, call: lookup, expect: error, with: {name: list, merge: hash}}
  - {name: deep, call: lookup, expect: found, with: {name: table, merge: deep}}
  - {name: knockout, call: lookup, expect: found, with: {name: table, merge: {strategy: deep, knockout_prefix: "--"}}}
  - {name: sorted, call: lookup, expect: found, with: {name: list, merge: {strategy: deep, sort_merged_arrays: true}}}
  - {name: not-sorted, call: lookup, expect: found,
     with: {name: list, merge: {strategy: deep, sort_merged_arrays: false}}}
  - {name: hash-arrays, call: lookup, expect: found,
     with: {name: table.rows, merge: {strategy: deep, merge_hash_arrays: true}}}
  - {name: reverse-deep, call: lookup, expect: found, with: {name: table, merge: reverse_deep}}
  - {name: unconstrained-deep, call: lookup, expect: found,
     with: {name: table, merge: {strategy: unconstrained_deep, overwrite_arrays: true}}}
  - {name: unknown-strategy, call: lookup, expect: error, with: {name: list, merge: bogus}}
  - {name: no-strategy, call: lookup, expect: error, with: {name: list, merge: {knockout_prefix: "--"}}}
  - {name: unknown-option, call: lookup, expect: error, with: {name: list, merge: {strategy: deep, bogus: true}}}
  - {name: option-of-another-strategy, call: lookup, expect: error,
     with: {name: list, merge: {strategy: unique, knockout_prefix: "--"}}}
  - {name: option-of-the-wrong-type, call: lookup, expect: error,
     with: {name: list, merge: {strategy: deep, sort_merged_arrays: "yes"}}}
