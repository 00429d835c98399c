# frozen_string_literal: true

require_relative 'compile'

module Hierax
  # Puts back what a run of Puppet leaves in its process, for a Ruby that cannot fork. `record --check --no-fork` holds
  # it to the goldens, which forked processes gave.
  class Isolation
    MARK = 'before a question'

    def initialize
      @load_path = $LOAD_PATH.dup
      @variables = ENV.to_hash
      @streams = [$stdout, $stderr]
      @folder = Dir.pwd
      @log_level = Puppet::Util::Log.level
    end

    def around
      routes = indirection_routes
      Puppet.mark_context(MARK)
      yield
    ensure
      Puppet.rollback_context(MARK)
      Compile.stop
      forget_puppet
      restore_routes(routes)
      forget_gems
      restore_process
    end

    private

    def indirections
      Puppet::Indirector::Indirection.class_variable_get(:@@indirections)
    end

    def indirection_routes
      indirections.to_h { |each| [each, %i[@terminus_class @cache_class].map { |name| route(each, name).value }] }
    end

    def route(indirection, name)
      indirection.instance_variable_get(name)
    end

    def restore_routes(routes)
      indirections.each do |each|
        route(each, :@terminus_class).value, route(each, :@cache_class).value = routes[each]
        each.instance_variable_get(:@termini).clear
      end
    end

    def forget_settings
      Puppet.settings.send(:clear_everything_for_tests)
      # A computed default, such as that of hiera_config, is kept in the setting itself.
      Puppet.settings.each_pair do |_name, setting|
        setting.remove_instance_variable(:@evaluated_default) if setting.instance_variable_defined?(:@evaluated_default)
      end
      Puppet.settings.instance_variable_set(:@configuration_file, nil)
      Puppet.settings.preferred_run_mode = 'user'
    end

    def forget_puppet
      forget_settings
      Puppet.clear_deprecation_warnings
      Puppet::Application.clear!
      Puppet::Parser::Functions.reset
      Puppet::Util::Warnings.clear_warnings
      Puppet::Util::Log.close_all
      Puppet::Util::Log.instance_variable_get(:@queued).clear
      Puppet::Util::Log.level = @log_level
    end

    def forget_gems
      unload_delayed_merges
      ::Hiera::Backend::Eyaml::Options.set({}) if defined?(::Hiera::Backend::Eyaml::Options)
      ::Hiera::Backend.clear! if defined?(::Hiera::Backend) && ::Hiera::Backend.respond_to?(:clear!)
    end

    def restore_process
      # A gem is activated only once, so its folders must stay.
      gems = Gem.loaded_specs.values.flat_map(&:full_require_paths)
      ($LOAD_PATH - @load_path - gems).each { |folder| $LOAD_PATH.delete(folder) }
      $stdout, $stderr = @streams
      ENV.replace(@variables)
      Dir.chdir(@folder)
    end

    # The hocon gem uses a class that only some files make it load (hocon-load-order), so that is unloaded again.
    def unload_delayed_merges
      return unless defined?(::Hocon::Impl::ConfigDelayedMergeObject)

      %i[ConfigDelayedMerge ConfigDelayedMergeObject].each do |name|
        ::Hocon::Impl.send(:remove_const, name) if ::Hocon::Impl.const_defined?(name, false)
      end
      $LOADED_FEATURES.grep(%r{/hocon/impl/config_delayed_merge}).each { |path| $LOADED_FEATURES.delete(path) }
    end
  end
end
