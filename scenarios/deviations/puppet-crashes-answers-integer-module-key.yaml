format: 1
about: An Integer key in module data.
deviation: puppet-crashes-hyera-answers
files:
  data/common.yaml: |
    k: v
  modules/app/hiera.yaml: |
    version: 5
    hierarchy:
      - {name: only, path: "common.yaml", data_hash: yaml_data}
  modules/app/data/common.yaml: |
    1: one
    app::k: v
queries:
  - {name: app-k, args: ['app::k'], expect: error,
     puppet: {contains: 'undefined method'}, ours: {outcome: found, output: '"v"'}}
  - {name: k, args: [k], expect: found}
