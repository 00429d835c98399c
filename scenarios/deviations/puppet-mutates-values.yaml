format: 1
about: A knockout changes the arrays that Puppet's explanation has already noted, so it shows values that no file holds.
deviation: puppet-mutates-values
args: [--merge, deep, --knock-out-prefix=--]
files:
  data/nodes/web01.example.com.yaml: "roles: [--mail, cache]\n"
  data/common.yaml: "roles: [base, mail]\n"
queries:
  - {name: value, args: [roles], expect: found}
  - name: explanation
    args: [roles, --explain]
    expect: found
    puppet: {contains: '"value":["cache"]'}
    ours: {outcome: found, contains: '"value":["--mail","cache"]'}
