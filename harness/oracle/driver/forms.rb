# frozen_string_literal: true

require 'fileutils'
require_relative 'compile'
require_relative 'observer'
require_relative 'typed'

module Hierax
  # The queries that are more than a command line.
  module Forms
    module_function

    def answer(request, scope, options)
      case request['form']
      when 'every_key' then { keys: EveryKey.new(scope, options).answers }
      when 'compile' then { value: Compile.lookups }
      else { value: Typed.encode(Call.new(scope, request['with']).public_send(request['call'])) }
      end
    end

    def write(files)
      files.each do |path, text|
        FileUtils.mkdir_p(File.dirname(path))
        File.binwrite(path, text)
      end
    end
  end

  # Asks one of Puppet's own functions, for what the command line cannot say.
  class Call
    LOOKUP_OPTIONS = %w[value_type merge default_value default_values_hash override].freeze

    def initialize(scope, arguments)
      @scope = scope
      @arguments = arguments
      @block = arguments.key?('block') ? proc { |_names_or_error| arguments['block'] } : nil
    end

    def lookup
      options = @arguments.slice(*LOOKUP_OPTIONS)
      options['value_type'] &&= type(options['value_type'])
      @scope.call_function('lookup', [@arguments['name'], options], &@block)
    end

    def dig
      @arguments['default_value'] = nil unless @block || @arguments.key?('default_value')
      @scope.call_function('dig', [lookup, *@arguments['steps']])
    end

    def get
      key, rest = @arguments['navigation'].split('.', 2)
      start = @scope.call_function('lookup', [key, { 'default_value' => nil }])
      @scope.call_function('get', [start, rest.to_s, @arguments['default_value']], &@block)
    end

    def getvar
      @scope.call_function('getvar', [@arguments['navigation'], @arguments['default_value']], &@block)
    end

    def string
      formats = @arguments.key?('format') ? [format_map(@arguments['format'])] : []
      @scope.call_function('new', [type('String'), lookup, *formats])
    end

    private

    def type(expression)
      Puppet::Pops::Types::TypeParser.singleton.parse(expression, @scope.compiler.loaders.private_environment_loader)
    end

    def format_map(formats)
      return formats unless formats.is_a?(Hash)

      formats.to_h do |expression, format|
        nested = format.is_a?(Hash) && format.key?('string_formats')
        [type(expression), nested ? format.merge('string_formats' => format_map(format['string_formats'])) : format]
      end
    end
  end

  # Asks for every key that a node's hierarchy holds, in one compilation.
  class EveryKey
    ABSENT = 'hierax_no_such_key'

    def initialize(scope, options)
      @scope = scope
      @merge = options[:merge] && {
        'strategy' => options[:merge], 'knockout_prefix' => options[:prefix],
        'sort_merged_arrays' => options[:sort_merged_arrays], 'merge_hash_arrays' => options[:merge_hash_arrays]
      }.compact
    end

    def answers
      keys.to_h { |key| [key, answer(quoted(key))] }.reject { |_, answer| answer[:outcome] == 'miss' }
    end

    private

    # Looking up a key that no file defines makes Puppet read every file of the layers that could hold it.
    def keys
      observer = Observer.current = Observer.new
      [ABSENT, *@scope.environment.modules.map { |mod| "#{mod.name}::#{ABSENT}" }].each do |key|
        Puppet::Pops::Lookup.lookup(key, nil, nil, true, nil, invocation)
      end
      forget_lookups
      observer.files.grep(Hash).flat_map(&:keys).grep(String).select(&:valid_encoding?).uniq.sort - ['lookup_options']
    end

    def quoted(key)
      return key unless key.match?(/[."']/)

      key.include?('"') ? "'#{key}'" : "\"#{key}\""
    end

    def answer(name)
      observer = Observer.current = Observer.new
      value = Puppet::Pops::Lookup.lookup(name, nil, nil, false, @merge, invocation)
      { outcome: 'found', value: Typed.encode(value), **observer.secrecy }
    rescue StandardError, SystemStackError => e
      return { outcome: 'miss' } if observer.miss?

      { outcome: 'error', message: Typed.message(e.message), **observer.secrecy }
    ensure
      # Puppet mutates what lookup_key backends cache, and a cached plaintext would be served unobserved.
      forget_lookups if observer.cached
    end

    def invocation
      Puppet::Pops::Lookup::Invocation.new(@scope, {}, {}, nil)
    end

    def forget_lookups
      Puppet::Pops::Lookup::LookupAdapter.clear(@scope.compiler)
    end
  end
end
