format: 1
about: An object given after a substitution crashes the gem, unless the process has met another pending merge before.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: one file for each query, datadir: environments, path: "%{environment}/case.conf", data_hash: hocon_data}
  two-files.yaml: |
    version: 5
    hierarchy:
      - {name: both, datadir: environments, paths: [append/case.conf, fresh/case.conf], data_hash: hocon_data}
  environments/append/case.conf: |
    list = [], list += 1
  environments/fresh/case.conf: |
    o { a = 1 }
    k = ${o}
    k { b = 2 }
  environments/over_scalar/case.conf: |
    a = 1
    k = 1
    k { b = ${a} }
  environments/after_an_append/case.conf: |
    list = [], list += 1
    o { a = 1 }
    k = ${o}
    k { b = 2 }
  environments/joined/case.conf: |
    o { a = 1 }
    k = ${o} { b = 2 }
queries:
  - {name: joined, args: [k, --environment, joined], expect: found, deviation: hocon-load-order}
  - {name: after-an-append, args: [k, --environment, after_an_append], expect: found, deviation: hocon-load-order}
  - {name: after-another-file, args: [k, --hiera_config, <root>/two-files.yaml], expect: found, deviation: hocon-load-order}
  - {name: fresh, args: [k, --environment, fresh], expect: error, deviation: hocon-load-order,
     puppet: {contains: uninitialized constant}, ours: {outcome: found, output: '{"b":2,"a":1}'}}
  - {name: over-scalar, args: [k, --environment, over_scalar], expect: error, deviation: hocon-load-order,
     puppet: {contains: uninitialized constant}, ours: {outcome: found, output: '{"b":1}'}}
