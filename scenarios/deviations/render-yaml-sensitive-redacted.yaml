format: 1
about: A Sensitive value in each output format.
deviation: render-yaml-sensitive-redacted
files:
  data/common.yaml: |
    lookup_options:
      k: {convert_to: Sensitive}
    k: not-a-real-secret
queries:
  - {name: k-as-yaml, args: [k, --render-as, yaml], expect: found,
     puppet: {output: "--- !ruby/object:Puppet::Pops::Types::PSensitiveType::Sensitive\nvalue: not-a-real-secret"},
     ours: {outcome: found, output: '--- Sensitive [value redacted]'}}
  - {name: k-as-json, args: [k, --render-as, json], expect: found}
  - {name: k-as-s, args: [k, --render-as, s], expect: found}
  - {name: default-format, args: [k], without: [--render-as], expect: found,
     puppet: {output: "--- !ruby/object:Puppet::Pops::Types::PSensitiveType::Sensitive\nvalue: not-a-real-secret"}, ours: {outcome: found, output: '--- Sensitive [value redacted]'}}
  - {name: k-as-console, args: [k, --render-as, console], expect: found}
  - {name: k-as-flat, args: [k, --render-as, flat], expect: found}
  - {name: k-as-rich-data, args: [k, --render-as, rich_data_json], expect: found}
