format: 1
about: A lookup inside version 3 data sees only the global layer's lookup_options, and a later lookup in that module keeps them.
files:
  hiera.yaml: |
    :backends: [yaml]
    :yaml:
      :datadir: <root>/data
    :hierarchy: [high, common]
  data/high.yaml: |
    app::list: [high]
    nested: "%{alias('app::list')}"
  data/common.yaml: "app::list: [common]\n"
  modules/app/hiera.yaml: "version: 5\n"
  modules/app/data/common.yaml: |
    lookup_options: {app::list: {merge: unique}}
    app::list: [module]
  modules/other/hiera.yaml: "version: 5\n"
  modules/other/data/common.yaml: "other::both: [\"%{alias('nested')}\", \"%{alias('app::list')}\"]\n"
queries:
  - {name: nested, expect: found, args: [nested]}
  - {name: app-list, expect: found, args: ["app::list"]}
  - {name: other-both, expect: found, args: ["other::both"]}
