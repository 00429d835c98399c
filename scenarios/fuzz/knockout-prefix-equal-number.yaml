format: 1
about: An element that Ruby's == takes for the knockout prefix empties the lower array, so 1.0 does for the prefix 1.
files:
  data/nodes/web01.example.com.yaml: |
    float: [1.0, 2]
    nested: [[1.0], 2]
    text: ["1.0", 2]
  data/common.yaml: |
    float: [3]
    nested: [3]
    text: [3]
    lookup_options:
      float: {merge: {strategy: unconstrained_deep, knockout_prefix: 1}}
      nested: {merge: {strategy: unconstrained_deep, knockout_prefix: [1]}}
      text: {merge: {strategy: unconstrained_deep, knockout_prefix: 1}}
queries:
  - {name: float, args: [float], expect: found}
  - {name: nested, args: [nested], expect: found}
  - {name: text, args: [text], expect: found}
