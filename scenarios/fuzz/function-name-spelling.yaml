format: 1
about: A hierarchy level may name its function in any letter case, and with a leading "::".
files:
  hiera.yaml: |
    version: 5
    defaults: {data_hash: Yaml_data}
    hierarchy:
      - {name: capital, path: a.yaml}
      - {name: rooted, path: b.json, data_hash: "::JSON_DATA"}
      - {name: by key, path: c.yaml, lookup_key: "::Eyaml_Lookup_Key"}
  data/a.yaml: |
    k: [a]
  data/b.json: |
    {"k": ["b"]}
  data/c.yaml: |
    k: [c]
queries:
  - {name: value, args: [k, --merge, unique], expect: found}
  - {name: explanation, args: [k, --merge, unique, --explain, --render-as, s], expect: found}
