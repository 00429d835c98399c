format: 1
about: A range of versions is a Scalar, so a unique merge takes one.
files:
  hiera.yaml: '{version: 5, hierarchy: [{name: all, paths: [a.yaml, b.yaml]}]}'
  data/a.yaml: |
    lookup_options: {range: {convert_to: SemVerRange}}
    range: 1.x
    k: first
  data/b.yaml: |
    k: "%{alias('range')}"
queries:
  - {name: merged, args: [k, --merge, unique], expect: found}
  - {name: is-a-scalar, args: [range, --type, Scalar], expect: found}
  - {name: on-the-console, args: [range, --render-as, console], expect: found}
  - {name: flat, args: [range, --render-as, flat], expect: found}
