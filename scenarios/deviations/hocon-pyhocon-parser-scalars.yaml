format: 1
about: Capitalised True, a boolean in a concatenation, a leading zero and a whole float.
deviation: hocon-pyhocon-parser
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: only, path: "common.conf", data_hash: hocon_data}
  data/common.conf: |
    enabled = True
    label = true x
    mode = 010
    ratio = 1.0
queries:
  - {name: enabled, args: [enabled], expect: found}
  - {name: label, args: [label], expect: found}
  - {name: mode, args: [mode], expect: found}
  - {name: ratio, args: [ratio], expect: found}
