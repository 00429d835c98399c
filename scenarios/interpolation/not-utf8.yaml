format: 1
about: A string that is not UTF-8 cannot be interpolated, unless it is binary.
files:
  hiera.yaml: |
    version: 5
    hierarchy: [{name: a, path: a.json, data_hash: json_data}, {name: c, path: common.yaml}]
  data/a.json: "{\"half\": \"\\udc00%{hostname}\"}\n"
  data/common.yaml: "binary: !!binary /yV7aG9zdG5hbWV9\n"
queries:
  - {name: half-a-surrogate-pair, expect: error, args: [half, --render-as, s]}
  - {name: binary, expect: found, args: [binary, --render-as, yaml]}
