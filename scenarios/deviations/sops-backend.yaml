format: 1
about: A level names a sops function and its file exists. Puppet has no such function; we try to decrypt the file.
deviation: sops-backend
files:
  sops_data.yaml: |
    version: 5
    hierarchy:
      - {name: only, path: "common.yaml", data_hash: sops_data}
  sops.yaml: |
    version: 5
    hierarchy:
      - {name: only, path: "common.yaml", data_hash: sops}
  sops_yaml.yaml: |
    version: 5
    hierarchy:
      - {name: only, path: "common.yaml", data_hash: sops_yaml}
  sops_json.yaml: |
    version: 5
    hierarchy:
      - {name: only, path: "common.yaml", data_hash: sops_json}
  sops_ini.yaml: |
    version: 5
    hierarchy:
      - {name: only, path: "common.yaml", data_hash: sops_ini}
  sops_dotenv.yaml: |
    version: 5
    hierarchy:
      - {name: only, path: "common.yaml", data_hash: sops_dotenv}
  data/common.yaml: |
    k: v
queries:
  - {name: sops_data, args: [k, --hiera_config, <root>/sops_data.yaml], expect: error,
     puppet: {contains: 'Unable to find ''data_hash'' function'}, ours: {outcome: error, contains: '<root>/data/common.yaml: '}}
  - {name: sops, args: [k, --hiera_config, <root>/sops.yaml], expect: error,
     puppet: {contains: 'Unable to find ''data_hash'' function'}, ours: {outcome: error, contains: '<root>/data/common.yaml: '}}
  - {name: sops_yaml, args: [k, --hiera_config, <root>/sops_yaml.yaml], expect: error,
     puppet: {contains: 'Unable to find ''data_hash'' function'}, ours: {outcome: error, contains: '<root>/data/common.yaml: '}}
  - {name: sops_json, args: [k, --hiera_config, <root>/sops_json.yaml], expect: error,
     puppet: {contains: 'Unable to find ''data_hash'' function'}, ours: {outcome: error, contains: '<root>/data/common.yaml: '}}
  - {name: sops_ini, args: [k, --hiera_config, <root>/sops_ini.yaml], expect: error,
     puppet: {contains: 'Unable to find ''data_hash'' function'}, ours: {outcome: error, contains: '<root>/data/common.yaml: '}}
  - {name: sops_dotenv, args: [k, --hiera_config, <root>/sops_dotenv.yaml], expect: error,
     puppet: {contains: 'Unable to find ''data_hash'' function'}, ours: {outcome: error, contains: '<root>/data/common.yaml: '}}
  - {name: sops_data-default-fallback, args: [k, --hiera_config, <root>/sops_data.yaml, --default, fallback], expect: error,
     puppet: {contains: 'Unable to find ''data_hash'' function'}, ours: {outcome: error, contains: '<root>/data/common.yaml: '}}
