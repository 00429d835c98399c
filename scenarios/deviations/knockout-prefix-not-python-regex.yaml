format: 1
about: The knockout prefix is used as a regular expression.
deviation: knockout-prefix-not-python-regex
files:
  data/nodes/web01.example.com.yaml: |
    k: ["**a", c]
    h: {x: "**", y: keep}
    dot: [xa]
  data/common.yaml: |
    k: [a, b]
    h: {x: 1, z: 2}
    dot: [a, b]
queries:
  - {name: k-merge-deep-knockout, args: [k, --merge, deep, --knock-out-prefix=**], expect: found}
  - {name: h-merge-deep-knockout, args: [h, --merge, deep, --knock-out-prefix=**], expect: found}
  - {name: dot-merge-deep-knockout, args: [dot, --merge, deep, --knock-out-prefix=.], expect: found}
  - {name: k-merge-deep-knockout-2, args: [k, --merge, deep, --knock-out-prefix=(], expect: error}
