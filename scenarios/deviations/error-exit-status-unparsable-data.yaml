format: 1
about: A data file that is not YAML.
deviation: error-exit-status
files:
  data/common.yaml: |
    k: [unclosed
queries:
  - {name: k, args: [k], expect: error,
     puppet: {status: 1}, ours: {outcome: error, status: 2, contains: 'common.yaml:2: invalid YAML'}}
  - {name: k-default-fallback, args: [k, --default, fallback], expect: error,
     puppet: {status: 1}, ours: {outcome: error, status: 2, contains: 'common.yaml:2: invalid YAML'}}
  - {name: k-explain-as-s, args: [k, --explain, --render-as, s], expect: error,
     puppet: {status: 1}, ours: {outcome: error, status: 2, contains: 'common.yaml:2: invalid YAML'}}
