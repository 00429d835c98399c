format: 1
about: A miss and several kinds of failure; Puppet exits 1 for all of them.
files:
  data/common.yaml: |
    k: v
    loop: "%{lookup('loop')}"
    method: "%{nosuch('k')}"
    alias: "x%{alias('k')}"
queries:
  - {name: absent, args: [absent], expect: miss}
  - {name: k-type-Integer, args: [k, --type, Integer], expect: error}
  - {name: k-merge-bogus, args: [k, --merge, bogus], expect: error}
  - {name: loop, args: [loop], expect: error}
  - {name: method, args: [method], expect: error}
  - {name: alias, args: [alias], expect: error}
  - {name: k-facts-nowhere, args: [k, --facts, <root>/nowhere.yaml], expect: error}
  - {name: absent-default-fallback, args: [absent, --default, fallback], expect: found}
  - {name: method-default-fallback, args: [method, --default, fallback], expect: error}
