format: 1
about: A syntax error anywhere in a YAML document is reported before a value that Puppet does not load.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: one file for each query, datadir: environments, path: "%{environment}/case.yaml"}
  environments/both/case.yaml: |
    k: 2001-02-03
    other: [unclosed
  environments/later_document/case.yaml: |
    k: 2001-02-03
    ---
    other: [unclosed
queries:
  - {name: both, expect: error, args: [k, --environment, both]}
  - {name: later-document, expect: error, args: [k, --environment, later_document]}
