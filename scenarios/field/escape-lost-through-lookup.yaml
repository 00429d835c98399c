format: 1
about: An escaped token is read directly, through lookup and through alias.
files:
  data/common.yaml: |
    template: "log-%{literal('%')}{hostname}"
    by_lookup: "%{lookup('template')}"
    by_alias: "%{alias('template')}"
    by_both: "%{lookup('by_alias')}"
queries:
  - {name: template, args: [template], expect: found}
  - {name: by_lookup, args: [by_lookup], expect: found}
  - {name: by_alias, args: [by_alias], expect: found}
  - {name: by_both, args: [by_both], expect: found}
