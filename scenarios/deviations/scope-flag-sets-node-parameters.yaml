format: 1
about: Puppet has no --scope flag; a variable set in the main manifest is seen only with --compile.
deviation: scope-flag-sets-node-parameters
files:
  data/common.yaml: |
    k: "role=%{role}"
  environments/production/manifests/site.pp: |
    $role = 'web'
queries:
  - {name: k-scope-role-web, args: [k, --scope, role=web], expect: error,
     puppet: {contains: 'invalid option: --scope'}, ours: {outcome: found, output: '"role=web"'}}
  - {name: k-strict-warning, args: [k, --strict, warning], expect: found}
  - {name: k-compile, args: [k, --compile], expect: found}
