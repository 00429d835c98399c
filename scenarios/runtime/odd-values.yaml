format: 1
about: JRuby's own libraries take a few odd values otherwise than MRI's.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: yaml, path: common.yaml}
      - {name: hocon, path: common.conf, data_hash: hocon_data}
  data/common.yaml: |
    uri: "//@"
    control: '%{list}'
    lookup_options: {uri: {convert_to: URI}}
  facts.yaml: 'list: ["\N"]'
  backslash.yaml: "{version: 5, hierarchy: [{name: all, glob: '\\/*'}]}"
  data/common.conf: 'half = "a\ude00"'
queries:
  - {name: uri-without-a-host, args: [uri], expect: found,
     oracles: {jruby: {expect: found, deviation: jruby-odd-input, puppet: {output: '""'}, ours: {outcome: found, output: '"//"'}}}}
  - {name: half-a-pair-as-json, args: [half], expect: error,
     oracles: {jruby: {expect: found, deviation: jruby-rendering, puppet: {contains: '"a'},
                       ours: {outcome: error, contains: not valid UTF-8}}}}
  - {name: control-character-in-an-array, args: [control], expect: found,
     oracles: {jruby: {expect: found, deviation: jruby-rendering, puppet: {contains: "\u0085"},
                       ours: {outcome: found, contains: u0085}}}}
  - {name: backslash-for-a-folder, args: [uri, --hiera_config, <root>/backslash.yaml], expect: miss,
     oracles: {jruby: {expect: error, deviation: jruby-odd-input, puppet: {contains: OutOfBounds}, ours: {outcome: miss}}}}
