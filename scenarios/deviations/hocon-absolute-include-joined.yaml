format: 1
about: A value that an included file includes by an absolute path is joined with another.
deviation: hocon-absolute-include
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: only, data_hash: hocon_data, path: common.conf}
  data/common.conf: |
    include file("outer.conf")
  outer.conf: |
    include "<root>/inner.conf"
    k = ${list} [2]
  inner.conf: |
    list = [1]
queries:
  - {name: joined, args: [k], expect: error, puppet: {contains: "start_with?"}, ours: {outcome: found, output: '[1,2]'}}
