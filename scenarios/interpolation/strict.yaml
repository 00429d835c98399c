format: 1
about: An undefined variable is an error, a warning or nothing, as the strict setting says.
files:
  data/common.yaml: |
    root: "<%{nothing}>"
    member: "<%{nothing.a}>"
    qualified: "<%{ntp::servers}>"
    scoped: "<%{scope('nothing')}>"
    in_key: {"%{nothing}": 1}
    fact: "<%{facts.nothing}>"
    unrelated: fine
    beside: {bad: "%{nothing}", good: 1}
queries:
  - {name: root-error, args: [root], expect: error}
  - {name: member-error, args: [member], expect: error}
  - {name: qualified-error, args: [qualified], expect: error}
  - {name: scoped-error, args: [scoped], expect: error}
  - {name: in-key-error, args: [in_key], expect: error}
  - {name: beside-good-error, args: [beside.good], expect: error}
  - {name: fact-error, args: [fact], expect: found}
  - {name: unrelated-error, args: [unrelated], expect: found}
  - {name: root-warning, args: [root, --strict, warning], expect: found}
  - {name: member-warning, args: [member, --strict, warning], expect: found}
  - {name: qualified-warning, args: [qualified, --strict, warning], expect: found}
  - {name: scoped-warning, args: [scoped, --strict, warning], expect: found}
  - {name: in-key-warning, args: [in_key, --strict, warning], expect: found}
  - {name: beside-good-warning, args: [beside.good, --strict, warning], expect: found}
  - {name: root-off, args: [root, --strict, "off"], expect: found}
  - {name: member-off, args: [member, --strict, "off"], expect: found}
  - {name: qualified-off, args: [qualified, --strict, "off"], expect: found}
