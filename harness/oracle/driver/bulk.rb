# frozen_string_literal: true

require 'optparse'
require_relative 'mends'
require_relative 'observer'
require_relative 'typed'

module Hierax
  # What Bulk adds to Puppet's classes.
  module BulkHooks
    # Puppet remembers a failure to read lookup_options as there being none.
    module HalfReadOptions
      private

      def retrieve_lookup_options(...)
        super
      rescue StandardError, *Typed::STACK_OVERFLOWS
        Bulk.spoiled ||= :options
        raise
      end
    end

    # A knockout empties the very string that a parsed file holds.
    module ClearedString
      def clear_or_nil(value)
        Bulk.spoiled = :files if value.is_a?(String)
        super
      end
    end

    # Puppet builds this constant type again for each hiera.yaml.
    module OneSchema
      def config_type
        @config_type ||= super
      end
    end

    # The lookup application, with a scope that is made once.
    module GivenScope
      attr_writer :scope

      def generate_scope
        yield @scope
      end
    end
  end

  # Runs many command lines over one tree in this process and in one compilation, which is hundreds of times faster than
  # a fork for each. One lookup can change the next one's answer, so nothing that it says is ever recorded.
  #
  # The request's "args" are the flags that all share, each with a value. Each of its "lookups" adds the flags of the
  # lookup application, the keys and perhaps --hiera_config.
  class Bulk
    class << self
      # Whether Puppet's caches hold something that a new process would not compute.
      attr_accessor :spoiled

      def respond(request)
        start(request['args']) unless @started
        @started = true
        JSON.generate(new(request).respond, max_nesting: false)
      end

      private

      def start(arguments)
        Preload.flags = arguments.filter_map { |argument| argument[/\A--(.*)/, 1] }
        Puppet.initialize_settings(arguments.dup)
        Puppet::Application::Lookup.new.initialize_app_defaults
        Puppet::Util::Log.level = :crit
        Mends.load_hocon
        Puppet::Pops::Lookup::LookupAdapter.prepend(BulkHooks::HalfReadOptions)
        Puppet::Pops::Lookup::HieraConfigV5.singleton_class.prepend(BulkHooks::OneSchema)
        DeepMerge.singleton_class.prepend(BulkHooks::ClearedString)
      end
    end

    def initialize(request)
      @request = request
      @application = Puppet::Application::Lookup.new.extend(BulkHooks::GivenScope)
      @parser = OptionParser.new
      @parser.on('--hiera_config FILE') { |path| @config = path }
      Puppet::Application::Lookup.option_parser_commands.each do |flag, handler|
        @parser.on(*flag) { |value| @application.send(handler, value) }
      end
    end

    def respond
      Observer.current = Observer.new
      answers = nil
      in_scope { answers = @request['lookups'].map { |arguments| answer(arguments) } }
      { outcome: 'found', answers: answers }
    rescue StandardError, *Typed::STACK_OVERFLOWS => e
      { outcome: 'found', answers: [error(e)] * @request['lookups'].size }
    end

    private

    def in_scope
      Dir.chdir(@request['root'])
      apply_settings
      Puppet.override(Puppet.base_context(Puppet.settings)) do
        Puppet.override(current_environment: Puppet.lookup(:environments).get!(Puppet[:environment])) do
          own_generate_scope.call do |scope|
            @application.scope = @scope = scope
            yield
          end
        end
      end
    end

    # The application's own method, below those that this driver puts in front of it.
    def own_generate_scope
      method = @application.method(:generate_scope)
      method = method.super_method until method.owner == Puppet::Application::Lookup
      method
    end

    def apply_settings
      flags = ['--environment', 'production', *@request['args']].each_slice(2)
      settings, shared = flags.partition { |flag, _| Puppet.settings.include?(flag.delete_prefix('--')) }
      settings.each { |flag, value| Puppet.settings.handlearg(flag, value) }
      @parser.parse(shared.flatten)
      @shared_options = @application.options.dup
    end

    def answer(arguments)
      observer = Observer.current = Observer.new
      output = printed { run(arguments) }
      return observer.miss? ? { outcome: 'miss' } : error(observer.error) unless output

      value = observer.value ? { value: Typed.encode(observer.value.first) } : {}
      { outcome: 'found', output: Typed.text(output), **value }
    rescue StandardError, *Typed::STACK_OVERFLOWS => e
      error(e)
    ensure
      Bulk.spoiled ||= :options if observer.cached
    end

    def run(arguments)
      @application.options.replace(@shared_options)
      @config = Puppet[:hiera_config]
      @application.command_line.args.replace(@parser.parse(arguments))
      # An explanation tells how lookup_options were read, which happens only once.
      Bulk.spoiled ||= :options if @application.options[:explain] || @application.options[:explain_options]
      forget if Bulk.spoiled || @config != @last_config
      @application.main
    end

    # Nothing if the application exits with a failure.
    def printed
      previous = $stdout
      $stdout = output = StringIO.new(String.new).binmode
      yield
    rescue SystemExit => e
      output.string if e.success?
    ensure
      $stdout = previous
    end

    def forget
      Puppet::Pops::Lookup::EnvironmentContext.clear(@scope.environment) if Bulk.spoiled == :files
      Puppet::Pops::Lookup::LookupAdapter.clear(@scope.compiler)
      Puppet::Pops::Lookup::LookupAdapter.adapt(@scope.compiler).set_global_hiera_config_path(@config)
      @last_config = @config
      Bulk.spoiled = nil
    end

    def error(exception)
      { outcome: 'error', message: Typed.cause(exception) }
    end
  end
end
