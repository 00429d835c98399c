format: 1
about: The deep_merge gem fails on a separator that is no string, and on a knockout prefix beside preserve_unmergeables.
files:
  data/nodes/web01.example.com.yaml: |
    separator: [a]
    preserved: [a]
  data/common.yaml: |
    lookup_options:
      separator: {merge: {strategy: unconstrained_deep, unpack_arrays: true}}
      preserved: {merge: {strategy: unconstrained_deep, knockout_prefix: "--", preserve_unmergeables: true}}
    separator: [b]
    preserved: [b]
queries:
  - {name: separator, expect: error, args: [separator]}
  - {name: preserved, expect: error, args: [preserved]}
