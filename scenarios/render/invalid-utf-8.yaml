format: 1
about: A string that is not UTF-8 prints only as an inspected one.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: common, path: common.json, data_hash: json_data}
  data/common.json: {base64: eyJsYXRpbiI6IFsiY2Fm6SJdLCAiY3V0IjogWyLigmHwnyJdLCAib3ZlcmxvbmciOiBbIsCvIl0sICJ0b28taGlnaCI6IFsi9JCAgCJdfQ==}
queries:
  - {name: latin-as-s, args: [latin, --render-as, s], expect: found}
  - {name: cut-as-s, args: [cut, --render-as, s], expect: found}
  - {name: overlong-as-s, args: [overlong, --render-as, s], expect: found}
  - {name: too-high-as-s, args: [too-high, --render-as, s], expect: found}
  - {name: latin-as-json, args: [latin], expect: error}
  - {name: latin-as-yaml, args: [latin, --render-as, yaml], expect: error}
