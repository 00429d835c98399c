format: 1
about: A fact leads a location out of its datadir, which is followed unless --confine-locations is given.
deviation: confine-locations
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: role, path: "roles/%{facts.role}.yaml"}
      - {name: common, path: common.yaml}
  facts.yaml: "role: ../../outside\n"
  data/roles/web.yaml: "k: web\n"
  data/common.yaml: "k: common\n"
  outside.yaml: "k: outside\n"
queries:
  - {name: followed, args: [k], expect: found}
  - {name: confined, args: [k, --confine-locations], expect: error,
     puppet: {contains: 'invalid option: --confine-locations'}, ours: {outcome: found, output: '"common"'}}
