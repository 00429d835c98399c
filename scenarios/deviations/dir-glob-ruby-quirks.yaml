format: 1
about: A brace group after **/, one on its own, a doubled slash and an empty brace alternative.
deviation: dir-glob-ruby-quirks
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: only, glob: "**/{b,a}.yaml", data_hash: yaml_data}
  plain.yaml: |
    version: 5
    hierarchy:
      - {name: only, glob: "{b,a}.yaml", data_hash: yaml_data}
  slash.yaml: |
    version: 5
    hierarchy:
      - {name: only, glob: "sub//a.yaml", data_hash: yaml_data}
  empty.yaml: |
    version: 5
    hierarchy:
      - {name: only, glob: "{,a.yaml}", data_hash: yaml_data}
  data/a.yaml: |
    k: ["a.yaml"]
  data/b.yaml: |
    k: ["b.yaml"]
  data/sub/a.yaml: |
    k: ["sub/a.yaml"]
  data/sub/b.yaml: |
    k: ["sub/b.yaml"]
queries:
  - {name: k-merge-unique, args: [k, --merge, unique], expect: found}
  - {name: k-merge-unique-config-plain, args: [k, --merge, unique, --hiera_config, <root>/plain.yaml], expect: found}
  - {name: k-config-slash-explain-as-s, args: [k, --hiera_config, <root>/slash.yaml, --explain, --render-as, s], expect: found}
  - {name: k-merge-unique-config-empty, args: [k, --merge, unique, --hiera_config, <root>/empty.yaml], expect: found}
  - {name: k-config-empty-explain-as-s, args: [k, --hiera_config, <root>/empty.yaml, --explain, --render-as, s], expect: found}
