format: 1
about: JRuby's own libraries take a URI without a host, and half a surrogate pair, otherwise than MRI's.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: yaml, path: common.yaml}
      - {name: hocon, path: common.conf, data_hash: hocon_data}
  data/common.yaml: |
    uri: "//@"
    lookup_options: {uri: {convert_to: URI}}
  data/common.conf: 'half = "a\ude00"'
queries:
  - {name: uri-without-a-host, args: [uri], expect: found,
     oracles: {jruby: {expect: found, deviation: jruby-odd-input, puppet: {output: '""'}, ours: {outcome: found, output: '"//"'}}}}
  - {name: half-a-pair-as-json, args: [half], expect: error,
     oracles: {jruby: {expect: found, deviation: jruby-rendering, puppet: {contains: '"a'},
                       ours: {outcome: error, contains: not valid UTF-8}}}}
