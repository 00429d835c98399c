format: 1
about: Without options, both follow an include and let a substitution read the environment.
deviation: hocon-options
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: only, data_hash: hocon_data, path: common.conf}
  data/common.conf: |
    include file("part.conf")
    port = ${?APP_PORT}
  part.conf: |
    k = included
queries:
  - {name: include, args: [k], expect: found}
  - {name: variable, args: [port], env: {APP_PORT: "80"}, expect: found}
