format: 1
about: Under any knockout prefix, NaN is a knockout, because it does not equal itself.
files:
  data/nodes/web01.example.com.yaml: |
    scalar: .nan
    in-new-subtree: {a: .nan}
    element: [.nan, 1]
    element-over-scalar: [.nan, 1]
  data/common.yaml: |
    scalar: 1
    in-new-subtree: {}
    element: [2, .nan]
    element-over-scalar: 2
args: [--merge, deep, --render-as, yaml]
queries:
  - {name: scalar, args: [scalar, --knock-out-prefix=--], expect: found}
  - {name: in-new-subtree, args: [in-new-subtree, --knock-out-prefix=--], expect: found}
  - {name: element, args: [element, --knock-out-prefix=--], expect: found}
  - {name: element-over-scalar, args: [element-over-scalar, --knock-out-prefix=--], expect: found}
  - {name: without-prefix, args: [element], expect: found}
