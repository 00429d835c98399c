format: 1
about: dig follows keys and indexes exactly as given, and is undef from the first step that is missing.
files:
  data/nodes/web01.example.com.yaml: |
    db: {port: 5432}
  data/common.yaml: |
    db: {hosts: [{name: a}, {name: b}]}
    app:
      hosts: [{name: a}, {name: b}]
      db1.example.com: dotted
      1: by-integer
      "2": by-string
      1.5: by-float
      unset: ~
      "off": false
      text: abc
      count: 3
    scalar: 7
    nothing: ~
queries:
  - {name: no-steps, call: dig, expect: found, with: {name: app.hosts, steps: []}}
  - {name: keys-and-index, call: dig, expect: found, with: {name: app, steps: [hosts, 1, name]}}
  - {name: from-the-end, call: dig, expect: found, with: {name: app, steps: [hosts, -1, name]}}
  - {name: past-the-end, call: dig, expect: found, with: {name: app, steps: [hosts, 2, name]}}
  - {name: before-the-start, call: dig, expect: found, with: {name: app, steps: [hosts, -3]}}
  - {name: missing-key, call: dig, expect: found, with: {name: app, steps: [absent, deeper]}}
  - {name: missing-name, call: dig, expect: found, with: {name: absent, steps: [a]}}
  - {name: undef-value, call: dig, expect: found, with: {name: nothing, steps: [a]}}
  - {name: through-undef, call: dig, expect: found, with: {name: app, steps: [unset, a]}}
  - {name: undef-step, call: dig, expect: found, with: {name: app, steps: [null, a]}}
  - {name: undef-step-into-text, call: dig, expect: found, with: {name: app, steps: [text, null]}}
  - {name: false-value, call: dig, expect: found, with: {name: app, steps: ["off"]}}
  - {name: step-with-dots, call: dig, expect: found, with: {name: app, steps: [db1.example.com]}}
  - {name: integer-key, call: dig, expect: found, with: {name: app, steps: [1]}}
  - {name: integer-is-not-text, call: dig, expect: found, with: {name: app, steps: [2]}}
  - {name: text-is-not-integer, call: dig, expect: found, with: {name: app, steps: ["1"]}}
  - {name: float-key, call: dig, expect: found, with: {name: app, steps: [1.5]}}
  - {name: text-index, call: dig, expect: error, with: {name: app, steps: [hosts, "0"]}}
  - {name: float-index, call: dig, expect: error, with: {name: app, steps: [hosts, 0.0]}}
  - {name: into-text, call: dig, expect: error, with: {name: app, steps: [text, 0]}}
  - {name: into-false, call: dig, expect: error, with: {name: app, steps: ["off", a]}}
  - {name: from-a-scalar, call: dig, expect: error, with: {name: scalar, steps: [a]}}
  - {name: scalar-without-steps, call: dig, expect: error, with: {name: scalar, steps: []}}
  - {name: first-found, call: dig, expect: found, with: {name: db, steps: [hosts, 0]}}
  - {name: merged, call: dig, expect: found, with: {name: db, steps: [hosts, 0], merge: deep}}
  - {name: into-the-default, call: dig, expect: found, with: {name: absent, steps: [a], default_value: {a: 1}}}
  - {name: into-the-override, call: dig, expect: found, with: {name: app, steps: [a], override: {app: {a: 2}}}}
