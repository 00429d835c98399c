format: 1
about: The first key that has a value wins, and the default applies only when none has.
files:
  data/common.yaml: |
    a: 1
    b: 2
    nothing: ~
    flag: false
    broken: "%{nope('x')}"
queries:
  - {name: first, args: [a, b], expect: found}
  - {name: second, args: [absent, b], expect: found}
  - {name: none, args: [absent, missing], expect: miss}
  - {name: null-is-a-value, args: [nothing, a], expect: found}
  - {name: false-is-a-value, args: [flag, a], expect: found}
  - {name: error-after-a-value, args: [a, broken], expect: found}
  - {name: error-before-a-value, args: [broken, a], expect: error}
  - {name: default, args: [absent, --default, x], expect: found}
  - {name: default-is-a-string, args: [absent, --default, "5"], expect: found}
  - {name: default-is-not-interpolated, args: [absent, --default, "%{hostname}"], expect: found}
  - {name: empty-default, args: [absent, --default, ""], expect: found}
  - {name: value-beats-default, args: [absent, a, --default, x], expect: found}
  - {name: null-beats-default, args: [nothing, --default, x], expect: found}
  - {name: default-does-not-hide-errors, args: [broken, --default, x], expect: error}
  - {name: default-with-merge, args: [absent, --default, x, --merge, unique], expect: found}
  - {name: default-is-type-checked, args: [absent, --default, "5", --type, Integer], expect: error}
  - {name: type-on-a-miss, args: [absent, --type, Integer], expect: miss}
  - {name: default-for-reserved-key, args: [lookup_options, --default, x], expect: found}
