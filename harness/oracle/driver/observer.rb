# frozen_string_literal: true

module Hierax
  # Watches a lookup for what `puppet lookup` does not print. It changes no answer.
  class Observer
    class << self
      attr_accessor :current
    end

    attr_accessor :value, :error, :missed, :decrypted, :made_sensitive, :cached
    attr_reader :files

    def initialize
      @files = []
    end

    def watch
      yield.tap { |result| @value = [result] }
    rescue Puppet::DataBinding::LookupError => e
      @error = e
      raise
    end

    # Puppet raises one class for a miss and for many errors, and exits 1 in silence for all of them.
    def miss?
      !error.nil? && error.equal?(missed)
    end

    def secrecy
      { decrypted: decrypted == true, sensitive: made_sensitive == true }
    end

    # Sees the value or the error of the outermost lookup. Interpolation makes lookups of its own, and the hook takes
    # itself out for those: its stack frames would end a long chain of them sooner than in plain Puppet.
    module Lookup
      def self.hook
        define_method(:lookup) do |*arguments, &block|
          Lookup.remove_method(:lookup)
          Observer.current.watch { super(*arguments, &block) }
        ensure
          Lookup.hook
        end
      end
      hook

      private

      def fail_lookup(...)
        super
      rescue Puppet::DataBinding::LookupError => e
        Observer.current.missed = e
        raise
      end
    end

    # Sees the data of the files that were read.
    module EnvironmentContext
      def cached_file_data(...)
        super.tap { |data| Observer.current.files << data }
      end
    end

    # Sees a lookup_key backend keep a value. hiera-eyaml is loaded by then, if it is the one in use.
    module FunctionContext
      def cache(...)
        Observer.current.cached = true
        Observer.watch_eyaml
        super
      end
    end

    # Sees a value being decrypted.
    module EyamlParser
      def parse(...)
        Observer.current.decrypted = true
        super
      end
    end

    # Sees a value being marked as Sensitive.
    module Sensitive
      def initialize(...)
        Observer.current&.made_sensitive = true
        super
      end
    end

    def self.watch_eyaml
      return unless defined?(::Hiera::Backend::Eyaml::Parser::Parser)

      ::Hiera::Backend::Eyaml::Parser::Parser.prepend(EyamlParser)
    end

    Puppet::Pops::Lookup.singleton_class.prepend(Lookup)
    Puppet::Pops::Lookup::EnvironmentContext.prepend(EnvironmentContext)
    Puppet::Pops::Lookup::FunctionContext.prepend(FunctionContext)
    Puppet::Pops::Types::PSensitiveType::Sensitive.prepend(Sensitive)
  end
end
