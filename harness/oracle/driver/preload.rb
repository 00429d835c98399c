# frozen_string_literal: true

require 'puppet/util/command_line'
require 'puppet/application/lookup'

module Hierax
  # Does, once and before any setting is read, the work that would otherwise be most of each lookup's cost.
  # `record --cold` does without all of this, which is how it is checked.
  module Preload
    FEATURES = %w[
      puppet/file_serving/content puppet/file_serving/metadata puppet/indirector/facts/yaml
      puppet/indirector/node/plain puppet/indirector/file_content/file_server puppet/indirector/file_bucket_file/file
      puppet/indirector/file_metadata/file_server puppet/pops/lookup/explainer puppet/parser/e4_parser_adapter
    ].freeze
    GEMS = %w[hocon hiera hiera-eyaml deep_merge].freeze
    SETTINGS_FACTS = %w[networking.hostname networking.domain networking.fqdn os.name os.family os.release.major].freeze
    LOOKUP_FLAGS = %w[
      merge render-as type knock-out-prefix sort-merged-arrays merge-hash-arrays explain explain-options default node
      facts compile
    ].freeze

    class << self
      # The names of the long flags in the question at hand.
      attr_accessor :flags
    end

    # Puppet's settings, without the work that concerns no lookup.
    module Settings
      # Makes Puppet's own folders.
      def use(*) end

      # Declares hundreds of flags. When every flag given is spelled out, the others cannot matter.
      def optparse_addargs(options)
        given = Preload.flags - LOOKUP_FLAGS
        return super unless given.all? { |name| include?(name) }

        options.concat(given.uniq.map { |name| setting(name).optparse_args })
      end
    end

    # The facts of the machine that Puppet runs on, gathered once.
    module Facter
      def value(name)
        (@values ||= {}).fetch(name) { @values[name] = super }
      end

      def reset; end
    end

    # The gems' folders, listed once.
    module Gems
      def directories
        Preload.gem_directories { super }
      end
    end

    class << self
      def run
        FEATURES.each { |feature| require feature }
        keep_gem_path
        Puppet::Settings.prepend(Settings)
        Puppet::FacterImpl.prepend(Facter)
        Puppet::Util::RubyGems::Source.source.prepend(Gems)
        Puppet::Application.define_singleton_method(:available_application_names) { ['lookup'] }
        warm_up
        GC.start
      end

      # Facter has loaded the hocon gem, which copies the environment when it loads.
      def replace_environment(variables)
        ENV.replace(variables)
        return unless defined?(::Hocon::Impl::ConfigImpl)

        holder = ::Hocon::Impl::ConfigImpl::EnvVariablesHolder
        holder.send(:remove_const, :ENV_VARIABLES)
        holder.const_set(:ENV_VARIABLES, ::Hocon::Impl::ConfigImpl.load_env_variables)
      end

      def gem_directories
        @gem_directories ||= yield
      end

      def versions
        gems = GEMS.to_h { |name| [name, Gem::Specification.find_all_by_name(name).first&.version&.to_s] }
        jruby = (RUBY_ENGINE_VERSION if RUBY_ENGINE == 'jruby')
        { puppet: Puppet.version, ruby: RUBY_VERSION, jruby: jruby, psych: Psych::VERSION, json: JSON::VERSION }
          .merge(gems).compact
      end

      private

      # JRuby finds Debian's gems through GEM_PATH, which a question's variables replace before Puppet looks for them.
      def keep_gem_path
        Gem.define_singleton_method(:clear_paths) { nil } if RUBY_ENGINE == 'jruby'
      end

      def warm_up
        Puppet::Util::RubyGems::Source.new.directories
        Puppet::Node::ServerFacts.load if defined?(Puppet::Node::ServerFacts) # Puppet 7 has none
        SETTINGS_FACTS.each { |name| Puppet.runtime[:facter].value(name) }
        Puppet::Pops::Loaders.static_loader
        Puppet::Pops::Parser::EvaluatingParser.singleton.parse_string("type A = Struct[{'a' => Optional[String[1]]}]")
        Puppet::Pops::Types::TypeParser.singleton.parse('Hash[String, Array[Data]]')
        YAML.safe_load('a: [1, b]').to_json
        %w[UTF-16LE UTF-16BE].each { |encoding| Encoding.find(encoding) }
      end
    end
  end
end
