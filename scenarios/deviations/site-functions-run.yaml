format: 1
about: With --run-backends, functions in Ruby of each kind give what they give in Puppet.
deviation: site-functions-not-run
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: key, lookup_key: "site::by_key", path: store.yaml, options: {family: "%{facts.os.family}"}}
      - {name: dig, data_dig: "site::by_segments"}
      - {name: hash, data_hash: whole, uri: "site://%{trusted.certname}"}
      - {name: common, path: common.yaml}
  data/store.yaml: |
    lookup_options: {all: {merge: deep}}
    all: {key: "%{lookup('word')} on %{facts.os.family}", list: [key], types: "%{alias('types')}"}
    word: Hiera
    loop: "%{lookup('loop')}"
  data/common.yaml: "{all: {list: [common]}, plain: [common]}\n"
  modules/site/lib/puppet/functions/site/by_key.rb: |
    Puppet::Functions.create_function(:'site::by_key') do
      dispatch :by_key do
        param 'String', :key
        param 'Hash', :options
        param 'Puppet::LookupContext', :context
      end
      def by_key(key, options, context)
        context.explain { "asked for #{key}" }
        context.cache_all(context.cached_file_data(options['path']) { |text| YAML.safe_load(text) }) unless context.cache_has_key('word')
        context.not_found unless context.cache_has_key(key)
        context.interpolate(context.cached_value(key))
      end
    end
  modules/site/lib/puppet/functions/site/by_segments.rb: |
    Puppet::Functions.create_function(:'site::by_segments') do
      def by_segments(segments, _options, context)
        return segments if segments.first == 'dug'
        context.not_found unless segments.first == 'all'
        { 'list' => ['dig'], 'variable' => closure_scope['facts']['os']['name'], 'defined' => closure_scope.exist?('nothing'),
          'looked_up' => call_function('lookup', 'plain', { 'merge' => 'unique' }), 'module' => context.module_name,
          'default' => call_function('lookup', 'absent', { 'default_value' => 1 }), 'environment' => context.environment_name.to_s }
      end
    end
  environments/production/lib/puppet/functions/whole.rb: |
    Puppet::Functions.create_function(:whole) do
      def whole(options, _context)
        { 'all' => { 'list' => ['%{facts.os.name}'], 'uri' => options['uri'] }, 'unused' => Object.new,
          'types' => [nil, true, 1.0, 0.1, 2**70, "\u00e9", { 1 => 2 }, /a+/, SemanticPuppet::Version.parse('1.2.3')] }
      end
    end
queries:
  - {name: merged, args: [all], run_backends: true, expect: found}
  - {name: explained, args: [dug.a.0, --explain, --render-as, s], run_backends: true, expect: found}
  - {name: loop, args: [loop], run_backends: true, expect: error}
