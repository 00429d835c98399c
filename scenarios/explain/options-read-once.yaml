format: 1
about: An explanation shows the search for each layer's lookup_options only the first time that a lookup needs them.
args: [--explain, --render-as, s]
files:
  modules/app/hiera.yaml: |
    version: 5
    hierarchy: [{name: c, path: common.yaml}]
    default_hierarchy: [{name: d, paths: [a.yaml, b.yaml]}]
  modules/app/data/a.yaml: |
    lookup_options: {app::list: {merge: unique}}
    app::list: [a]
    app::both: ["%{alias('app::list')}", "%{alias('app::list')}"]
  modules/app/data/b.yaml: "app::list: [b]\n"
  modules/other/hiera.yaml: "version: 5\n"
  modules/other/data/common.yaml: "other::k: \"%{lookup('app::list')}\"\n"
  environments/production/hiera.yaml: "version: 5\n"
  data/common.yaml: "lookup_options: {unrelated: {merge: first}}\n"
queries:
  - {name: defaults-twice, expect: found, args: ["app::both"]}
  - {name: two-modules, expect: found, args: ["other::k"]}
