format: 1
about: A number that a float cannot hold is an infinity or a zero.
args: [--render-as, s]
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: common, path: common.json, data_hash: json_data}
  data/common.json: |
    {
      "huge": [1e400, -1e400],
      "tiny": [1e-400, -1e-400],
      "huge-exponent": [1e99999999999999999999, 0e99999999999999999999],
      "many-whole-digits": [10000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000.0],
      "many-leading-zeros": [0.0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001]
    }
queries:
  - {name: huge, args: [huge], expect: found}
  - {name: tiny, args: [tiny], expect: found}
  - {name: huge-exponent, args: [huge-exponent], expect: found,
     oracles: {jruby: {expect: found, deviation: jruby-number-and-time-text, puppet: {output: '[Infinity, Infinity]'}, ours: {outcome: found, output: '[Infinity, 0.0]'}}}}
  - {name: many-whole-digits, args: [many-whole-digits], expect: found}
  - {name: many-leading-zeros, args: [many-leading-zeros], expect: found}
