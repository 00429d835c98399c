format: 1
about: An explanation ends with an unknown function's error, unless the function's module is unknown too. Then it fails.
files:
  modules/absent/hiera.yaml: |
    version: 5
    hierarchy: [{name: a, data_hash: nowhere::data}]
  modules/present/hiera.yaml: |
    version: 5
    hierarchy: [{name: a, data_hash: present::data}]
  modules/env/hiera.yaml: |
    version: 5
    hierarchy: [{name: a, data_hash: environment::data}]
args: [--explain, --render-as, s]
queries:
  - {name: absent-module, args: [absent::k], expect: error}
  - {name: present-module, args: [present::k], expect: found}
  - {name: environment, args: [env::k], expect: found}
