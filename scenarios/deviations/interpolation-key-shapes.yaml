format: 1
about: A variable with a doubled top-scope prefix, and a hash key that interpolates to an array.
deviation: interpolation-key-shapes
files:
  data/common.yaml: |
    doubled: "%{::::hostname}"
    tripled: "%{::::::hostname}"
    arr: [a, b]
    keyed: {"%{alias('arr')}": v}
queries:
  - {name: doubled, args: [doubled], expect: found}
  - {name: doubled-strict-warning, args: [doubled, --strict, warning], expect: found}
  - {name: tripled, args: [tripled], expect: found}
  - {name: keyed, args: [keyed], expect: found}
  - {name: keyed-as-s, args: [keyed, --render-as, s], expect: found}
  - {name: keyed-as-yaml, args: [keyed, --render-as, yaml], expect: found}
