format: 1
about: A node knocks out an item that only the lowest level has, with and without a level in between.
files:
  data/nodes/web01.example.com.yaml: |
    roles: [--mail, cache]
    direct: [--mail, cache]
    alone: [--mail, cache]
    nested: {roles: [--mail]}
  data/os/Debian.yaml: |
    roles: [apt]
    nested: {roles: [apt]}
  data/common.yaml: |
    roles: [base, mail]
    direct: [base, mail]
    nested: {roles: [base, mail]}
queries:
  - {name: roles-merge-deep-knockout, args: [roles, --merge, deep, --knock-out-prefix=--], expect: found}
  - {name: direct-merge-deep-knockout, args: [direct, --merge, deep, --knock-out-prefix=--], expect: found}
  - {name: alone-merge-deep-knockout, args: [alone, --merge, deep, --knock-out-prefix=--], expect: found}
  - {name: nested-merge-deep-knockout, args: [nested, --merge, deep, --knock-out-prefix=--], expect: found}
