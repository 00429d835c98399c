format: 1
about: An environment name that ends in a slash.
deviation: environment-trailing-slash
files:
  environments/production/hiera.yaml: |
    version: 5
    hierarchy:
      - {name: only, path: "common.yaml", data_hash: yaml_data}
  environments/production/data/common.yaml: |
    k: "in %{environment}"
  environments/staging/hiera.yaml: |
    version: 5
    hierarchy:
      - {name: only, path: "common.yaml", data_hash: yaml_data}
  environments/staging/data/common.yaml: |
    k: "in %{environment}"
queries:
  - {name: k-environment-production-slash, args: [k, --environment, production/], expect: found}
  - {name: k-environment-staging-slash, args: [k, --environment, staging/], expect: found}
  - {name: k-environment-production, args: [k, --environment, production], expect: found}
