format: 1
about: The text that a JSON error quotes can look like a HOCON error's line number.
files:
  hiera.yaml: |
    version: 5
    hierarchy: [{name: c, path: c.json, data_hash: json_data}]
  data/c.json: "{\"k\": \"\\ud83d: 1: \"}\n"
queries:
  - {name: k, expect: error, args: [k]}
