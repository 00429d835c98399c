format: 1
about: Options that hold a lookup still apply to a module's key, although that lookup itself sees none.
files:
  data/nodes/web01.example.com.yaml: "app::list: [node]\n"
  data/common.yaml: |
    lookup_options: {app::list: {merge: "%{lookup('strategy')}"}}
    strategy: unique
    app::list: [common]
queries:
  - {name: app-list, expect: found, args: ["app::list"]}
