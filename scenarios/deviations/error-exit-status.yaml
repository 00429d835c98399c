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
     puppet: {status: 1}, ours: {outcome: error, status: 2, contains: 'expected Integer, got String'}}
  - {name: k-merge-bogus, args: [k, --merge, bogus], expect: error,
     puppet: {status: 1}, ours: {outcome: error, status: 2, contains: '--merge takes one of'}}
  - {name: loop, args: [loop], expect: error,
     puppet: {status: 1}, ours: {outcome: error, status: 2, contains: 'Recursive lookup detected'}}
  - {name: method, args: [method], expect: error,
     puppet: {status: 1}, ours: {outcome: error, status: 2, contains: 'Unknown interpolation method'}}
  - {name: alias, args: [alias], expect: error,
     puppet: {status: 1}, ours: {outcome: error, status: 2, contains: 'interpolation is only permitted'}}
  - {name: k-facts-nowhere, args: [k, --facts, <root>/nowhere.yaml], expect: error,
     puppet: {status: 1}, ours: {outcome: error, status: 2, contains: 'No such file or directory'}}
  - {name: absent-default-fallback, args: [absent, --default, fallback], expect: found}
  - {name: method-default-fallback, args: [method, --default, fallback], expect: error,
     puppet: {status: 1}, ours: {outcome: error, status: 2, contains: 'Unknown interpolation method'}}
  # Only a query with a pinned status runs the program, and only one that differs may have a pin.
  - {name: status-of-a-miss, args: [absent, --scope, role=web], expect: error,
     puppet: {status: 1}, ours: {outcome: miss, status: 1}}
