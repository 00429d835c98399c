format: 1
about: Input past a limit, which Puppet works through and we refuse.
deviation: resource-limits
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: 16384 patterns, glob: "{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}.yaml"}
  below.yaml: |
    version: 5
    hierarchy:
      - {name: 8192 patterns, glob: "{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}{a,b}b.yaml"}
  plain.yaml: |
    version: 5
    hierarchy:
      - {name: common, path: common.yaml}
  data/ababababababab.yaml: "k: v\n"
  data/common.yaml: |
    lookup_options:
      padded: {convert_to: [String, "%20000000s"]}
    padded: x
queries:
  - {name: glob-below-the-limit, args: [k, --hiera_config, <root>/below.yaml], expect: found}
  - {name: glob-patterns, args: [k], expect: found,
     puppet: {output: '"v"'}, ours: {outcome: error, contains: glob_patterns}}
  - {name: converted-size, args: [padded, --hiera_config, <root>/plain.yaml, --type, 'String[0, 1]'], expect: error,
     puppet: {contains: Found value has wrong type}, ours: {outcome: error, contains: converted_size}}
