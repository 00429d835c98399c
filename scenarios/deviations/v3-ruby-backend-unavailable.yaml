format: 1
about: A version 3 config names a backend that is not installed.
deviation: v3-ruby-backend-unavailable
files:
  hiera.yaml: |
    :backends: [nosuch, yaml]
    :yaml:
      :datadir: data
    :hierarchy: [common]
  data/common.yaml: |
    k: v
  data/common.nosuch: |
    k: hidden
queries:
  - {name: k, args: [k], expect: found,
     puppet: {output: '"v"'}, ours: {outcome: error, contains: '''nosuch'''}}
  - {name: absent, args: [absent], expect: miss,
     ours: {outcome: error, contains: '''nosuch'''}}
  - {name: absent-default-fallback, args: [absent, --default, fallback], expect: found,
     puppet: {output: '"fallback"'}, ours: {outcome: error, contains: '''nosuch'''}}
