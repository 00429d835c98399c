format: 1
about: --type with a type alias.
deviation: puppet-crashes-hyera-answers
files:
  data/common.yaml: |
    k: v
  modules/site/types/name.pp: |
    type Site::Name = String
queries:
  - {name: k-type-Data, args: [k, --type, Data], expect: error,
     puppet: {contains: 'private method'}, ours: {outcome: found, output: '"v"'}}
  - {name: k-type-RichData, args: [k, --type, RichData], expect: error,
     puppet: {contains: 'private method'}, ours: {outcome: found, output: '"v"'}}
  - {name: k-type-Array-Data, args: [k, --type, 'Array[Data]'], expect: error,
     puppet: {contains: 'private method'}, ours: {outcome: error, contains: 'wrong type'}}
  - {name: k-type-Site-Name, args: [k, --type, 'Site::Name'], expect: error,
     puppet: {contains: 'private method'}, ours: {outcome: found, output: '"v"'}}
  - {name: k-type-String, args: [k, --type, String], expect: found}
