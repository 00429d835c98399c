format: 1
about: An eyaml file is read as any YAML data file is, and its level must name files.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - name: secrets
        lookup_key: eyaml_lookup_key
        datadir: environments
        path: "%{environment}/secrets.eyaml"
  no-path.yaml: |
    version: 5
    hierarchy:
      - name: secrets
        lookup_key: eyaml_lookup_key
  uri.yaml: |
    version: 5
    hierarchy:
      - name: secrets
        lookup_key: eyaml_lookup_key
        uri: "file:///a"
  as-data-hash.yaml: |
    version: 5
    hierarchy:
      - {name: secrets, data_hash: eyaml_lookup_key, path: secrets.eyaml}
  data/secrets.eyaml: |
    k: 1
  environments/empty/secrets.eyaml: ""
  environments/list/secrets.eyaml: |
    - a
  environments/unparsable/secrets.eyaml: |
    k: [
  environments/symbol_key/secrets.eyaml: |
    :k: 1
  environments/anchors/secrets.eyaml: |
    a: &a {x: 1}
    k: {<<: *a}
  environments/date/secrets.eyaml: |
    k: 2024-01-31
queries:
  - {name: empty, args: [k, --environment, empty], expect: miss}
  - {name: list, args: [k, --environment, list], expect: error}
  - {name: unparsable, args: [k, --environment, unparsable], expect: error}
  - {name: symbol-key, args: [k, --environment, symbol_key], expect: found}
  - {name: anchors, args: [k, --environment, anchors], expect: found}
  - {name: date, args: [k, --environment, date], expect: error}
  - {name: list-when-lenient, args: [k, --environment, list, --strict, warning], expect: miss}
  - {name: absent-file, args: [k], expect: miss}
  - {name: no-path, args: [k, --hiera_config, <root>/no-path.yaml], expect: error}
  - {name: uri, args: [k, --hiera_config, <root>/uri.yaml], expect: error}
  - {name: as-data-hash, args: [k, --hiera_config, <root>/as-data-hash.yaml], expect: error}
