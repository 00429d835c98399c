# frozen_string_literal: true

module Hierax
  # Takes the faults that deviations.yaml declares out of Puppet, for one forked lookup that has HIERAX_MENDED set.
  # The fuzzer excuses a difference only if this Puppet gives exactly our answer. Nothing that it says is recorded.
  module Mends
    module_function

    def copy(value)
      case value
      when Hash then value.transform_values { |member| copy(member) }
      when Array then value.map { |element| copy(element) }
      when String then value.dup
      else value
      end
    end

    # hocon-load-order: the gem uses these classes without requiring them.
    def load_hocon
      require 'hocon/config_factory'
      require 'hocon/impl/config_delayed_merge'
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

    # explain-sensitive-redacted: an explanation shows the value that a conversion is about to make Sensitive.
    module RedactedSearch
      def convert_result(key, lookup_options, invocation, search)
        return super unless invocation.explainer && Array(lookup_options['convert_to']).first.to_s.match?(/sensitive/i)

        super(key, lookup_options, invocation, lambda do
          search.call
        ensure
          Mends.redact(invocation.explainer.instance_variable_get(:@current).branches.last)
        end)
      end
    end

    def redact(step)
      if step.is_a?(Puppet::Pops::Lookup::ExplainInterpolate)
        step.instance_variable_set(:@expression, '[redacted]')
        step.branches.clear
      elsif step.is_a?(Puppet::Pops::Lookup::ExplainTreeNode) && %i[found result].include?(step.event)
        step.instance_variable_set(:@value, Puppet::Pops::Types::PSensitiveType::Sensitive.new(step.value))
      end
      step.branches.each { |branch| redact(branch) }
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
      pops::Lookup::LookupAdapter.prepend(ConvertCopies, RedactedSearch)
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
