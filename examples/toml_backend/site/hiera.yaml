version: 5
hierarchy:
  - name: Nodes, in TOML
    data_hash: toml_data
    path: "nodes/%{trusted.certname}.toml"
  - name: Common, in YAML
    path: common.yaml
