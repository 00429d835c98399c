format: 1
about: The last of two equal keys wins, also when only one of their values holds an interpolation.
files:
  data/common.yaml: |
    later: plain
    later: "%{hostname}"
    earlier: "%{hostname}"
    earlier: plain
queries:
  - {name: later, args: [later], expect: found}
  - {name: earlier, args: [earlier], expect: found}
