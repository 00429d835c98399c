format: 1
about: value_type checks whatever gives the result, and may be a type alias.
files:
  data/common.yaml: |
    lookup_options:
      converted: {convert_to: Integer}
    port: 8080
    big: 70000
    converted: "443"
    nothing: ~
    ports: {web: [80, 443]}
  modules/site/types/port.pp: |
    type Site::Port = Integer[1, 65535]
  modules/site/types/ports.pp: |
    type Site::Ports = Hash[String, Array[Site::Port]]
queries:
  - {name: found, call: lookup, expect: found, with: {name: port, value_type: Integer}}
  - {name: wrong, call: lookup, expect: error, with: {name: port, value_type: String, default_value: d}}
  - {name: after-conversion, call: lookup, expect: found, with: {name: converted, value_type: Integer}}
  - {name: undef, call: lookup, expect: error, with: {name: nothing, value_type: String}}
  - {name: optional-undef, call: lookup, expect: found, with: {name: nothing, value_type: "Optional[String]"}}
  - {name: miss, call: lookup, expect: miss, with: {name: absent, value_type: String}}
  - {name: data, call: lookup, expect: found, with: {name: ports, value_type: Data}}
  - {name: rich-data, call: lookup, expect: found, with: {name: ports, value_type: RichData}}
  - {name: alias, call: lookup, expect: found, with: {name: port, value_type: "Site::Port"}}
  - {name: outside-alias, call: lookup, expect: error, with: {name: big, value_type: "Site::Port"}}
  - {name: nested-alias, call: lookup, expect: found, with: {name: ports, value_type: "Site::Ports"}}
  - {name: unknown-alias, call: lookup, expect: error, with: {name: port, value_type: "Site::Nosuch"}}
  - {name: default, call: lookup, expect: found, with: {name: absent, value_type: Integer, default_value: 1}}
  - {name: wrong-default, call: lookup, expect: error, with: {name: absent, value_type: Integer, default_value: "1"}}
  - {name: undef-default, call: lookup, expect: error, with: {name: absent, value_type: Integer, default_value: null}}
  - {name: unused-wrong-default, call: lookup, expect: found,
     with: {name: port, value_type: Integer, default_value: "1"}}
  - {name: wrong-default-in-hash, call: lookup, expect: error,
     with: {name: absent, value_type: Integer, default_values_hash: {absent: 1.0}}}
  - {name: wrong-override, call: lookup, expect: error, with: {name: port, value_type: Integer, override: {port: x}}}
  - {name: wrong-block, call: lookup, expect: error, with: {name: absent, value_type: Integer, block: x}}
  - {name: block, call: lookup, expect: found, with: {name: absent, value_type: Integer, block: 3}}
