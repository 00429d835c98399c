format: 1
about: An override wins over the data, and over keys and variables in interpolation.
files:
  data/nodes/web01.example.com.yaml: |
    list: [node]
  data/os/RedHat.yaml: |
    family: from-redhat
  data/common.yaml: |
    lookup_options:
      port: {convert_to: Integer}
      list: {merge: unique}
    port: "1"
    list: [common]
    family: from-common
    who: data
    table: {a: 1}
    greeting: "hello %{lookup('who')}"
    old: "%{hiera('who')}"
    linked: "%{alias('who')}"
    host: "%{hostname}"
    scoped: "%{scope('hostname')}"
    top: "%{::hostname}"
    dug: "%{os.family}"
    dotted: "%{lookup('table.a')}"
    undefined: "%{nosuch}"
    "keyed": {"%{hostname}": 1}
queries:
  - {name: over-data, call: lookup, expect: found, with: {name: who, override: {who: o}}}
  - {name: over-a-miss, call: lookup, expect: found, with: {name: absent, override: {absent: o}, default_value: d}}
  - {name: undef, call: lookup, expect: found, with: {name: who, override: {who: null}}}
  - {name: other-name, call: lookup, expect: found, with: {name: who, override: {other: o}}}
  - {name: not-merged, call: lookup, expect: found, with: {name: list, override: {list: [o]}}}
  - {name: not-converted, call: lookup, expect: found, with: {name: port, override: {port: "80"}}}
  - {name: not-interpolated, call: lookup, expect: found, with: {name: who, override: {who: "%{hostname}"}}}
  - {name: whole-dotted-name, call: lookup, expect: found, with: {name: table.a, override: {table.a: whole}}}
  - {name: not-dug-into, call: lookup, expect: found, with: {name: table.a, override: {table: {a: dug}}}}
  - {name: in-lookup, call: lookup, expect: found, with: {name: greeting, override: {who: o}}}
  - {name: in-hiera, call: lookup, expect: found, with: {name: old, override: {who: o}}}
  - {name: in-alias, call: lookup, expect: found, with: {name: linked, override: {who: {a: [1]}}}}
  - {name: in-dotted-lookup, call: lookup, expect: found, with: {name: dotted, override: {table.a: o}}}
  - {name: in-a-variable, call: lookup, expect: found, with: {name: host, override: {hostname: o}}}
  - {name: in-scope, call: lookup, expect: found, with: {name: scoped, override: {hostname: o}}}
  - {name: top-scope-name-differs, call: lookup, expect: found, with: {name: top, override: {hostname: o}}}
  - {name: top-scope-name, call: lookup, expect: found, with: {name: top, override: {"::hostname": o}}}
  - {name: dug-variable, call: lookup, expect: found, with: {name: dug, override: {os: {family: o}}}}
  - {name: defines-a-variable, call: lookup, expect: found, with: {name: undefined, override: {nosuch: 7}}}
  - {name: in-a-hash-key, call: lookup, expect: found, with: {name: keyed, override: {hostname: o}}}
  - {name: in-a-location, call: lookup, expect: found, with: {name: family, override: {facts: {os: {family: RedHat}}}}}
  - {name: of-lookup-options, call: lookup, expect: found, with: {name: list, override: {lookup_options: {}}}}
  - {name: reserved-key, call: lookup, expect: found, with: {name: lookup_options, override: {lookup_options: o}}}
