format: 1
about: A version 5 level names a Hiera 3 backend that is not installed.
deviation: v3-ruby-backend-unavailable
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: old, hiera3_backend: nosuch, path: common}
      - {name: common, path: common.yaml}
  data/common.yaml: |
    k: v
  data/common: |
    k: hidden
  data/common.nosuch: |
    k: hidden
queries:
  - {name: k, args: [k], expect: found,
     puppet: {output: '"v"'}, ours: {outcome: error, contains: '''nosuch'''}}
  - {name: absent, args: [absent], expect: miss,
     ours: {outcome: error, contains: '''nosuch'''}}
  - {name: absent-default-fallback, args: [absent, --default, fallback], expect: found,
     puppet: {output: '"fallback"'}, ours: {outcome: error, contains: '''nosuch'''}}
