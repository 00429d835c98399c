format: 1
about: A JSON data file 101 levels deep, counting the top one.
deviation: nesting-bound
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: only, path: "common.json", data_hash: json_data}
  data/common.json: |
    {"flat": "v", "deep": [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[1]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]}
queries:
  - {name: flat, args: [flat], expect: error}
