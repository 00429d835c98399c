format: 1
about: On a miss, default_values_hash is tried for each name, then the block or default_value.
files:
  data/common.yaml: |
    lookup_options:
      port: {convert_to: Integer}
    present: data
    nothing: ~
    table: {a: 1}
    greeting: "hello %{lookup('who')} from %{place}"
    linked: "%{alias('who')}"
queries:
  - {name: data-wins, call: lookup, expect: found,
     with: {name: present, default_value: d, default_values_hash: {present: h}}}
  - {name: undef-in-data-wins, call: lookup, expect: found,
     with: {name: nothing, default_value: d, default_values_hash: {nothing: h}}}
  - {name: no-default, call: lookup, expect: miss, with: {name: absent}}
  - {name: undef-default, call: lookup, expect: found, with: {name: absent, default_value: null}}
  - {name: false-default, call: lookup, expect: found, with: {name: absent, default_value: false}}
  - {name: structured-default, call: lookup, expect: found,
     with: {name: absent, default_value: {b: [1, 1.5, null], a: true}}}
  - {name: default-is-not-interpolated, call: lookup, expect: found,
     with: {name: absent, default_value: "%{facts.hostname}"}}
  - {name: default-is-not-converted, call: lookup, expect: found, with: {name: port, default_value: "80"}}
  - {name: default-is-not-merged, call: lookup, expect: found, with: {name: table, merge: deep, default_value: {b: 2}}}
  - {name: default-for-a-missing-segment, call: lookup, expect: found, with: {name: table.b, default_value: 2}}
  - {name: hash-before-value, call: lookup, expect: found,
     with: {name: absent, default_value: d, default_values_hash: {absent: h}}}
  - {name: hash-before-block, call: lookup, expect: found,
     with: {name: absent, block: b, default_values_hash: {absent: h}}}
  - {name: hash-lacks-the-name, call: lookup, expect: miss, with: {name: absent, default_values_hash: {other: h}}}
  - {name: hash-holds-undef, call: lookup, expect: found,
     with: {name: absent, default_value: d, default_values_hash: {absent: null}}}
  - {name: hash-by-whole-dotted-name, call: lookup, expect: found,
     with: {name: x.y, default_values_hash: {x.y: whole, x: {y: dug}}}}
  - {name: hash-is-not-dug-into, call: lookup, expect: miss, with: {name: x.y, default_values_hash: {x: {y: dug}}}}
  - {name: hash-is-not-converted, call: lookup, expect: found, with: {name: port, default_values_hash: {port: "80"}}}
  - {name: hash-is-not-interpolated, call: lookup, expect: found,
     with: {name: absent, default_values_hash: {absent: "%{facts.hostname}"}}}
  - {name: hash-serves-interpolation, call: lookup, expect: found,
     with: {name: greeting, default_values_hash: {who: you, place: here}}}
  - {name: hash-serves-alias, call: lookup, expect: found, with: {name: linked, default_values_hash: {who: [you]}}}
  - {name: block, call: lookup, expect: found, with: {name: absent, block: [from, block]}}
  - {name: block-gives-undef, call: lookup, expect: found, with: {name: absent, block: null}}
  - {name: block-is-not-called-when-found, call: lookup, expect: found, with: {name: present, block: b}}
