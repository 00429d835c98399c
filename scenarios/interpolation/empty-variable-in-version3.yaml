format: 1
about: Under a version 3 hiera.yaml an empty variable is undef, so a step into it is empty and no error.
files:
  facts.yaml: "blank: \"\"\n"
  three.yaml: |
    :backends: [yaml]
    :yaml:
      :datadir: <root>/data
    :hierarchy: ["a%{blank.member}", common]
  five.yaml: |
    version: 5
    hierarchy: [{name: a, paths: ["a%{blank.member}.yaml", common.yaml]}]
  data/common.yaml: "k: v\n"
queries:
  - {name: three, expect: found, args: [k, --hiera_config, <root>/three.yaml]}
  - {name: five, expect: error, args: [k, --hiera_config, <root>/five.yaml]}
