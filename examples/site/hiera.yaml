version: 5
defaults:
  datadir: data
  data_hash: yaml_data
hierarchy:
  - name: Per node
    path: "nodes/%{trusted.certname}.yaml"
  - name: Per role
    path: "roles/%{facts.role}.yaml"
  - name: Per operating system family
    path: "os/%{facts.os.family}.yaml"
  - name: Everyone
    path: common.yaml
