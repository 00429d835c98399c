format: 1
about: Puppet refuses every option of hocon_data, and a level without files; hierax takes two switches.
files:
  unknown.yaml: |
    version: 5
    hierarchy:
      - {name: only, data_hash: hocon_data, path: common.conf, options: {other: 1}}
  no-path.yaml: |
    version: 5
    hierarchy:
      - {name: only, data_hash: hocon_data}
  uri.yaml: |
    version: 5
    hierarchy:
      - {name: only, data_hash: hocon_data, uri: "file:///a.conf"}
  not-boolean.yaml: |
    version: 5
    hierarchy:
      - {name: only, data_hash: hocon_data, path: common.conf, options: {hocon_env: "no"}}
  no-env.yaml: |
    version: 5
    hierarchy:
      - {name: only, data_hash: hocon_data, path: common.conf, options: {hocon_env: false}}
  no-includes.yaml: |
    version: 5
    hierarchy:
      - {name: only, data_hash: hocon_data, path: common.conf, options: {hocon_includes: false}}
  both-on.yaml: |
    version: 5
    hierarchy:
      - {name: only, data_hash: hocon_data, path: common.conf, options: {hocon_includes: true, hocon_env: true}}
  data/common.conf: |
    include file("part.conf")
    k = ${?APP_PORT}
  part.conf: |
    k = included
queries:
  - {name: unknown, args: [k, --hiera_config, <root>/unknown.yaml], expect: error, deviation: hocon-options}
  - {name: no-path, args: [k, --hiera_config, <root>/no-path.yaml], expect: error}
  - {name: uri, args: [k, --hiera_config, <root>/uri.yaml], expect: error}
  - {name: not-boolean, args: [k, --hiera_config, <root>/not-boolean.yaml], expect: error}
  - {name: no-includes, args: [k, --hiera_config, <root>/no-includes.yaml], expect: error, deviation: hocon-options,
     puppet: {contains: must be declared in hiera.yaml}, ours: {outcome: error, contains: turned off by the hocon_includes option}}
  - {name: no-env, args: [k, --hiera_config, <root>/no-env.yaml], expect: error, env: {APP_PORT: "80"},
     deviation: hocon-options, puppet: {contains: must be declared in hiera.yaml}, ours: {outcome: found, output: '"included"'}}
  - {name: both-on, args: [k, --hiera_config, <root>/both-on.yaml], expect: error, env: {APP_PORT: "80"},
     deviation: hocon-options, puppet: {contains: must be declared in hiera.yaml}, ours: {outcome: found, output: '"80"'}}
