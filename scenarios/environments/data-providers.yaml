format: 1
about: The data provider settings of Puppet 4 still count where there is no version 5 file.
files:
  environments/none/environment.conf: "environment_data_provider = none"
  environments/none/hiera.yaml: "version: 4"
  environments/none/data/common.yaml: "k: 1"
  environments/five/environment.conf: "environment_data_provider = none"
  environments/five/hiera.yaml: "version: 5"
  environments/five/data/common.yaml: "k: 1"
  environments/hiera/environment.conf: "environment_data_provider = hiera"
  environments/hiera/data/common.yaml: "k: 1"
  environments/function/environment.conf: "environment_data_provider = function"
  environments/unknown/environment.conf: "environment_data_provider = ldap"
queries:
  - {name: none, args: [k, --environment, none], expect: miss}
  - {name: version5-wins, args: [k, --environment, five], expect: found}
  - {name: hiera-without-a-config, args: [k, --environment, hiera], expect: found}
  - {name: missing-function, args: [k, --environment, function], expect: error}
  - {name: unknown, args: [k, --environment, unknown], expect: error}
