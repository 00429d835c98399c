format: 1
about: The first name with an override or a value wins, and only then are the defaults tried.
files:
  data/common.yaml: |
    a: 1
    b: 2
    nothing: ~
    broken: "%{nosuch('x')}"
queries:
  - {name: first, call: lookup, expect: found, with: {name: [a, b]}}
  - {name: second, call: lookup, expect: found, with: {name: [absent, b]}}
  - {name: undef-is-found, call: lookup, expect: found, with: {name: [nothing, b]}}
  - {name: none, call: lookup, expect: miss, with: {name: [absent, lacking]}}
  - {name: empty-list, call: lookup, expect: miss, with: {name: []}}
  - {name: empty-list-with-default, call: lookup, expect: found, with: {name: [], default_value: d}}
  - {name: later-fault-is-not-reached, call: lookup, expect: found, with: {name: [a, broken]}}
  - {name: earlier-fault, call: lookup, expect: error, with: {name: [broken, a], default_value: d}}
  - {name: data-of-first-before-override-of-second, call: lookup, expect: found, with: {name: [a, b], override: {b: o}}}
  - {name: override-of-first, call: lookup, expect: found, with: {name: [absent, a], override: {absent: o}}}
  - {name: data-of-second-before-default-of-first, call: lookup, expect: found,
     with: {name: [absent, b], default_values_hash: {absent: h}}}
  - {name: defaults-in-order-of-names, call: lookup, expect: found,
     with: {name: [x, y], default_values_hash: {y: second, x: first}}}
