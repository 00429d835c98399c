format: 1
about: The hocon gem hides the cause when it cannot join values inside a list that refers to itself.
files:
  hiera.yaml: |
    version: 5
    hierarchy: [{name: c, path: c.conf, data_hash: hocon_data}]
  data/c.conf: |
    c = []
    b = [${?b} ${c}]
queries:
  - {name: b, expect: error, args: [b]}
