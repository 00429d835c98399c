format: 1
about: A miss and several kinds of failure; Puppet exits 1 for all of them.
deviation: error-exit-status
files:
  data/common.yaml: |
    k: v
    loop: "%{lookup('loop')}"
    method: "%{nosuch('k')}"
    alias: "x%{alias('k')}"
queries:
  - {name: absent, args: [absent], expect: miss}
  - {name: k-type-Integer, args: [k, --type, Integer], expect: error,
     puppet: {status: 1}, ours: {outcome: error, status: 2}}
  - {name: k-merge-bogus, args: [k, --merge, bogus], expect: error,
     puppet: {status: 1}, ours: {outcome: error, status: 2}}
  - {name: loop, args: [loop], expect: error,
     puppet: {status: 1}, ours: {outcome: error, status: 2}}
  - {name: method, args: [method], expect: error,
     puppet: {status: 1}, ours: {outcome: error, status: 2}}
  - {name: alias, args: [alias], expect: error,
     puppet: {status: 1}, ours: {outcome: error, status: 2}}
  - {name: k-facts-nowhere, args: [k, --facts, <root>/nowhere.yaml], expect: error,
     puppet: {status: 1}, ours: {outcome: error, status: 2}}
  - {name: absent-default-fallback, args: [absent, --default, fallback], expect: found}
  - {name: method-default-fallback, args: [method, --default, fallback], expect: error,
     puppet: {status: 1}, ours: {outcome: error, status: 2}}
