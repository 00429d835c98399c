format: 1
about: A substitution of one key that the file does not define reads the environment, always as text.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: one file for each query, datadir: environments, path: "%{environment}/case.conf", data_hash: hocon_data}
  environments/variable/case.conf: |
    k = ${APP_PORT}
  environments/empty/case.conf: |
    k = ${APP_PORT}
  environments/file_wins/case.conf: |
    APP_PORT = 1
    k = ${APP_PORT}
  environments/null_wins/case.conf: |
    APP_PORT = null
    k = [${APP_PORT}]
  environments/overrides_default/case.conf: |
    k = 1
    k = ${?APP_PORT}
  environments/self_reference/case.conf: |
    k = ${?k}x
    k = ${k}y
  environments/case_matters/case.conf: |
    k = ${?app_port}
  environments/dotted_path/case.conf: |
    k = ${?app.port}
  environments/quoted_dot/case.conf: |
    k = ${"app.port"}
  environments/numbered_make_a_list/case.conf: |
    k = ${HOSTS}
  environments/is_interpolated/case.conf: |
    k = ${APP_OS}
  environments/counts_as_quoted/case.conf: |
    k = [1] ${APP_PORT}
queries:
  - {name: variable, args: [k, --environment, variable], expect: found, env: {APP_PORT: "80"}}
  - {name: empty, args: [k, --environment, empty], expect: found, env: {APP_PORT: ""}}
  - {name: file-wins, args: [k, --environment, file_wins], expect: found, env: {APP_PORT: "80"}}
  - {name: null-wins, args: [k, --environment, null_wins], expect: found, env: {APP_PORT: "80"}}
  - {name: overrides-default, args: [k, --environment, overrides_default], expect: found, env: {APP_PORT: "80"}}
  - {name: self-reference, args: [k, --environment, self_reference], expect: found, env: {k: "e"}}
  - {name: case-matters, args: [k, --environment, case_matters], expect: miss, env: {APP_PORT: "80"}}
  - {name: dotted-path, args: [k, --environment, dotted_path], expect: miss, env: {app.port: "80"}}
  - {name: quoted-dot, args: [k, --environment, quoted_dot], expect: found, env: {app.port: "80"}}
  - {name: numbered-make-a-list, args: [k, --environment, numbered_make_a_list], expect: found, env: {HOSTS: "x", HOSTS.10: "c", HOSTS.2: "b", HOSTS.0: "a", HOSTS.z: "no"}}
  - {name: is-interpolated, args: [k, --environment, is_interpolated], expect: found, env: {APP_OS: "%{facts.hostname}"}}
  - {name: counts-as-quoted, args: [k, --environment, counts_as_quoted], expect: error, env: {APP_PORT: "80"}}
