format: 1
about: "Backends that are written in Puppet's language, of each kind and with each method of the context."
files:
  modules/site/functions/table.pp: |
    function site::table(Hash $options, Puppet::LookupContext $context) {
      {
        'k' => 'table', 'list' => ['table'], 'family' => $facts['os']['family'], 'filled' => '%{hostname}', 'null' => undef,
        'options' => $options, 'place' => ["${context.environment_name}", $context.module_name],
        'symbol' => $context.environment_name, 'is_named' => $context.environment_name == 'production',
      }
    }
  modules/site/functions/key.pp: |
    function site::key($key, Hash $options, Puppet::LookupContext $context) {
      $context.explain || { "asked for ${key}" }
      case $key {
        'k': { 'key' }
        'list': { ['key'] }
        'table': { {'a' => {'b' => 1}} }
        'null': { undef }
        'raw': { '%{hostname}' }
        'filled': { $context.interpolate(['%{hostname}', '%{lookup("low")}']) }
        'nested': { lookup('list', Array, 'unique') }
        'itself': { lookup('itself') }
        'absent_inside': { lookup('absent') }
        'failing': { fail('no') }
        'unknown': { 1.abs }
        'lookup_options': { {'list' => {'merge' => 'unique'}} }
        default: { $context.not_found }
      }
    }
  modules/site/functions/dig.pp: |
    function site::dig(Array $segments, Hash $options, Puppet::LookupContext $context) {
      if $segments[0] == 'dug' { $segments } else { $context.not_found }
    }
  modules/site/functions/counter.pp: |
    function site::counter($key, Hash $options, Puppet::LookupContext $context) {
      $count = $context.cached_value('count').lest || { 0 } + 1
      $context.cache('count', $count)
      if $key == 'k' { [$count, $context.cache_has_key('count'), $context.cache_has_key('other')] } else { $context.not_found }
    }
  modules/site/functions/file.pp: |
    function site::file(Hash $options, Puppet::LookupContext $context) {
      $context.cached_file_data($options['path']) |$text| {
        $text.split("\n").reduce({}) |$all, $line| { $all + {$line.split('=')[0] => $line.split('=')[1]} }
      }
    }
  modules/site/functions/strict.pp: |
    function site::strict(Struct[{path => String}] $options, Puppet::LookupContext $context) {
      {'k' => 'strict'}
    }
  modules/site/functions/array.pp: |
    function site::array(Hash $options, Puppet::LookupContext $context) {
      [1]
    }
  modules/site/functions/none.pp: |
    function site::none(Hash $options, Puppet::LookupContext $context) {
      $context.not_found
    }
  modules/site/functions/few.pp: |
    function site::few(Hash $options) {
      {'k' => 1}
    }
  modules/site/functions/unknown.pp: |
    function site::unknown(Hash $options, Puppet::LookupContext $context) {
      {'k' => 1.abs}
    }
  modules/site/functions/variables.pp: |
    function site::variables($key, Hash $options, Puppet::LookupContext $context) {
      if $key == 'k' { [getvar('role'), getvar('web::port')] } else { $context.not_found }
    }
  table.yaml: |
    version: 5
    hierarchy:
      - {name: function, data_hash: "site::table", options: {o: "%{hostname}"}}
      - {name: common, path: common.yaml}
  key.yaml: |
    version: 5
    hierarchy:
      - {name: function, lookup_key: "site::key"}
      - {name: common, path: common.yaml}
  dig.yaml: |
    version: 5
    hierarchy:
      - {name: function, data_dig: "site::dig"}
      - {name: common, path: common.yaml}
  counter.yaml: |
    version: 5
    hierarchy:
      - {name: function, lookup_key: "site::counter"}
      - {name: common, path: common.yaml}
  file.yaml: |
    version: 5
    hierarchy:
      - {name: function, data_hash: "site::file", paths: [absent.txt, pairs.txt]}
      - {name: common, path: common.yaml}
  strict.yaml: |
    version: 5
    hierarchy:
      - {name: function, data_hash: "site::strict"}
      - {name: common, path: common.yaml}
  uri.yaml: |
    version: 5
    hierarchy:
      - {name: function, data_hash: "site::table", uri: "https://example.com/a"}
      - {name: common, path: common.yaml}
  array.yaml: |
    version: 5
    hierarchy:
      - {name: function, data_hash: "site::array"}
      - {name: common, path: common.yaml}
  none.yaml: |
    version: 5
    hierarchy:
      - {name: function, data_hash: "site::none"}
      - {name: common, path: common.yaml}
  few.yaml: |
    version: 5
    hierarchy:
      - {name: function, data_hash: "site::few"}
      - {name: common, path: common.yaml}
  unknown.yaml: |
    version: 5
    hierarchy:
      - {name: function, data_hash: "site::unknown"}
      - {name: common, path: common.yaml}
  variables.yaml: |
    version: 5
    hierarchy:
      - {name: function, lookup_key: "site::variables"}
      - {name: common, path: common.yaml}
  environment.yaml: |
    version: 5
    hierarchy:
      - {name: function, data_hash: "environment::values"}
      - {name: common, path: common.yaml}
  undefined.yaml: |
    version: 5
    hierarchy:
      - {name: function, data_hash: "site::undefined"}
      - {name: common, path: common.yaml}
  data/common.yaml: |
    k: common
    low: low
    list: [common]
  data/pairs.txt: |
    k=file
    j=2
  environments/production/functions/environment/values.pp: |
    function environment::values(Hash $options, Puppet::LookupContext $context) { {'k' => 'environment'} }
  environments/production/manifests/site.pp: |
    $role = 'web'
    class web ($port = 80) { }
    include web
  modules/own/hiera.yaml: |
    version: 5
    hierarchy: [{name: function, data_hash: "own::values"}]
  modules/own/functions/values.pp: |
    function own::values(Hash $options, Puppet::LookupContext $context) { {'own::k' => $context.module_name} }
  modules/old/metadata.json: |
    {"name": "a-old", "version": "1.0.0", "author": "a", "license": "MIT", "source": "", "dependencies": [], "data_provider": "function"}
  modules/old/functions/data.pp: |
    function old::data() { {'old::k' => $facts['os']['name']} }
  environments/legacy/environment.conf: |
    environment_data_provider = function
  environments/legacy/functions/environment/data.pp: |
    function environment::data() { {'old' => '%{hostname}'} }
queries:
  - name: in-a-compile
    expect: found
    args: [--hiera_config, <root>/key.yaml]
    compile: |
      lookup('k')
      lookup('nested')
      lookup('list')
  - name: unknown-in-a-compile
    expect: found
    args: [--hiera_config, <root>/unknown.yaml]
    unknowns: true
    compile: |
      lookup('k')
  - {name: table-k, args: ['k', --hiera_config, <root>/table.yaml], expect: found}
  - {name: table-family, args: ['family', --hiera_config, <root>/table.yaml], expect: found}
  - {name: table-filled, args: ['filled', --hiera_config, <root>/table.yaml], expect: found}
  - {name: table-null, args: ['null', --hiera_config, <root>/table.yaml], expect: found}
  - {name: table-options, args: ['options', --hiera_config, <root>/table.yaml], expect: found}
  - {name: table-place, args: ['place', --hiera_config, <root>/table.yaml], expect: found}
  - {name: table-is_named, args: ['is_named', --hiera_config, <root>/table.yaml], expect: found}
  - {name: table-low, args: ['low', --hiera_config, <root>/table.yaml], expect: found}
  - {name: key-k, args: ['k', --hiera_config, <root>/key.yaml], expect: found}
  - {name: key-list, args: ['list', --hiera_config, <root>/key.yaml], expect: found}
  - {name: key-table-a-b, args: ['table.a.b', --hiera_config, <root>/key.yaml], expect: found}
  - {name: key-null, args: ['null', --hiera_config, <root>/key.yaml], expect: found}
  - {name: key-raw, args: ['raw', --hiera_config, <root>/key.yaml], expect: found}
  - {name: key-filled, args: ['filled', --hiera_config, <root>/key.yaml], expect: found}
  - {name: key-nested, args: ['nested', --hiera_config, <root>/key.yaml], expect: found}
  - {name: key-low, args: ['low', --hiera_config, <root>/key.yaml], expect: found}
  - {name: dig-dug, args: ['dug', --hiera_config, <root>/dig.yaml], expect: found}
  - {name: dig-dug-a-0, args: ['dug.a.0', --hiera_config, <root>/dig.yaml], expect: found}
  - {name: dig-low, args: ['low', --hiera_config, <root>/dig.yaml], expect: found}
  - {name: counter-k, args: ['k', --hiera_config, <root>/counter.yaml], expect: found}
  - {name: file-k, args: ['k', --hiera_config, <root>/file.yaml], expect: found}
  - {name: file-j, args: ['j', --hiera_config, <root>/file.yaml], expect: found}
  - {name: uri-options, args: ['options', --hiera_config, <root>/uri.yaml], expect: found}
  - {name: none-k, args: ['k', --hiera_config, <root>/none.yaml], expect: found}
  - {name: environment-k, args: ['k', --hiera_config, <root>/environment.yaml], expect: found}
  - {name: variables-k, args: ['k', --hiera_config, <root>/variables.yaml], expect: found}
  - {name: table-merged, args: [list, --hiera_config, <root>/table.yaml, --merge, unique], expect: found}
  - {name: key-miss, args: [absent, --hiera_config, <root>/key.yaml], expect: miss}
  - {name: variables-of-a-compile, args: [k, --hiera_config, <root>/variables.yaml, --compile], expect: found}
  - {name: table-explained, args: [k, --hiera_config, <root>/table.yaml, --explain, --render-as, s], expect: found}
  - {name: key-explained, args: [k, --hiera_config, <root>/key.yaml, --explain, --render-as, s], expect: found}
  - {name: dig-explained, args: [dug.a, --hiera_config, <root>/dig.yaml, --explain, --render-as, s], expect: found}
  - {name: of-a-module, args: ['own::k'], expect: found}
  - {name: legacy-of-a-module, args: ['old::k'], expect: found}
  - {name: legacy-of-an-environment, args: [old, --environment, legacy], expect: found}
  - {name: table-symbol, args: [symbol, --hiera_config, <root>/table.yaml], expect: error}
  - {name: key-itself, args: [itself, --hiera_config, <root>/key.yaml], expect: error}
  - {name: key-absent-inside, args: [absent_inside, --hiera_config, <root>/key.yaml], expect: error}
  - {name: key-failing, args: [failing, --hiera_config, <root>/key.yaml], expect: error}
  - {name: strict-k, args: [k, --hiera_config, <root>/strict.yaml], expect: error}
  - {name: array-k, args: [k, --hiera_config, <root>/array.yaml], expect: error}
  - {name: few-k, args: [k, --hiera_config, <root>/few.yaml], expect: error}
  - {name: undefined-k, args: [k, --hiera_config, <root>/undefined.yaml], expect: error}
  - {name: unknown-hash, args: [k, --hiera_config, <root>/unknown.yaml], expect: found,
     deviation: site-functions-not-run, puppet: {output: '1'},
     ours: {outcome: error, contains: 'abs() is not evaluated'}}
  - {name: unknown-key, args: [unknown, --hiera_config, <root>/key.yaml], expect: found,
     deviation: site-functions-not-run, puppet: {output: '1'},
     ours: {outcome: error, contains: 'abs() is not evaluated'}}
