format: 1
about: A level names a function that a module writes in Ruby or in Puppet's language.
deviation: site-functions-not-run
files:
  ruby.yaml: |
    version: 5
    hierarchy:
      - {name: ruby, data_hash: "site::from_ruby"}
  language.yaml: |
    version: 5
    hierarchy:
      - {name: language, data_hash: "site::from_language"}
  absent-file.yaml: |
    version: 5
    hierarchy:
      - {name: ruby, data_hash: "site::from_ruby", path: absent.yaml}
      - {name: common, path: common.yaml}
  data/common.yaml: "k: common\n"
  modules/site/lib/puppet/functions/site/from_ruby.rb: |
    Puppet::Functions.create_function(:'site::from_ruby') do
      def from_ruby(_options, _context) = { 'k' => 'ruby' }
    end
  modules/site/functions/from_language.pp: |
    function site::from_language(Hash $options, Puppet::LookupContext $context) { { 'k' => 'language' } }
queries:
  - {name: ruby, args: [k, --hiera_config, <root>/ruby.yaml], expect: found,
     puppet: {output: '"ruby"'}, ours: {outcome: error, contains: "function named 'site::from_ruby'"}}
  - {name: language, args: [k, --hiera_config, <root>/language.yaml], expect: found}
  - {name: despite-a-default, args: [k, --hiera_config, <root>/ruby.yaml, --default, fallback], expect: found,
     puppet: {output: '"ruby"'}, ours: {outcome: error, contains: "function named 'site::from_ruby'"}}
  - {name: never-called, args: [k, --hiera_config, <root>/absent-file.yaml], expect: found}
