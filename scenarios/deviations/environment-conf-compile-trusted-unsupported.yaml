format: 1
about: environment.conf moves the module path; --compile evaluates the main manifest; --trusted is accepted.
deviation: environment-conf-compile-trusted-unsupported
files:
  environments/production/environment.conf: |
    modulepath = site
  environments/production/site/app/hiera.yaml: |
    version: 5
    hierarchy:
      - {name: only, path: "common.yaml", data_hash: yaml_data}
  environments/production/site/app/data/common.yaml: |
    app::k: from-site
  environments/production/modules/app/hiera.yaml: |
    version: 5
    hierarchy:
      - {name: only, path: "common.yaml", data_hash: yaml_data}
  environments/production/modules/app/data/common.yaml: |
    app::k: from-modules
  environments/production/manifests/site.pp: |
    $tier = 'gold'
  data/common.yaml: |
    tier: "%{tier}"
    who: "%{trusted.certname}/%{trusted.authenticated}"
queries:
  - {name: app-k, args: ['app::k'], expect: found}
  - {name: tier, args: [tier], expect: error}
  - {name: tier-compile, args: [tier, --compile], expect: found}
  - {name: who, args: [who], expect: found}
  - {name: who-trusted, args: [who, --trusted], expect: found,
     puppet: {output: '"web01.example.com/local"'}, ours: {outcome: error, contains: '--trusted'}}
