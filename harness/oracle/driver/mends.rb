# frozen_string_literal: true

module Hierax
  # Takes the faults that deviations.yaml declares out of Puppet, for one forked lookup that has HIERAX_MENDED set.
  # The fuzzer excuses a difference only if this Puppet gives exactly our answer. Nothing that it says is recorded.
  module Mends
    module_function

    def copy(value)
      case value
      when Hash then value.to_h { |key, member| [key, copy(member)] }
      when Array then value.map { |element| copy(element) }
      when String then value.dup
      else value
      end
    end

    # hocon-load-order: the gem uses this class without requiring it.
    def load_hocon
      require 'hocon/config_factory'
      require 'hocon/impl/config_delayed_merge_object'
    rescue LoadError
      nil # this Puppet has no HOCON backend
    end

    # puppet-mutates-values: a deep merge changes its first operand, and the strings of its second.
    module MergeCopies
      def checked_merge(first, second)
        super(Mends.copy(first), Mends.copy(second))
      end
    end

    # puppet-mutates-values: a conversion overwrites the type's name in lookup_options.
    module ConvertCopies
      def convert_result(key, lookup_options, *rest)
        super(key, Mends.copy(lookup_options), *rest)
      end
    end

    # rich-value-inspection: Ruby's default shows the object's address and members.
    module OwnText
      def inspect
        to_s
      end
    end

    # puppet-crashes-hyera-answers: the application passes its scope where a loader belongs.
    module ScopeLoader
      def parse(string, context = nil)
        super(string, context.is_a?(Puppet::Parser::Scope) ? Puppet::Pops::Loaders.find_loader(nil) : context)
      end
    end

    def apply
      pops = Puppet::Pops
      load_hocon
      pops::DeepMergeStrategy.prepend(MergeCopies)
      pops::Lookup::LookupAdapter.prepend(ConvertCopies)
      pops::Types::TypeParser.prepend(ScopeLoader)
      [pops::Time::TimeData, pops::Types::PBinaryType::Binary, pops::Types::PuppetObject, pops::Types::PAnyType]
        .each { |rich| rich.prepend(OwnText) }
    end

    # The request's variables are set by the time that the application runs.
    module OnRequest
      def main
        Mends.apply if ENV.key?('HIERAX_MENDED')
        super
      end
    end

    Puppet::Application::Lookup.prepend(OnRequest)
  end
end
