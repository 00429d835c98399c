# frozen_string_literal: true

module Hierax
  # Puppet's values as JSON that keeps what plain JSON loses. harness/golden/typed_json.h is the other end.
  module Typed
    RICH_TYPES = {
      'Regexp' => 'Regexp', 'URI::Generic' => 'URI', 'SemanticPuppet::Version' => 'SemVer',
      'SemanticPuppet::VersionRange' => 'SemVerRange', 'Puppet::Pops::Time::Timestamp' => 'Timestamp',
      'Puppet::Pops::Time::Timespan' => 'Timespan', 'Puppet::Pops::Types::PBinaryType::Binary' => 'Binary',
      'Puppet::Pops::Types::PAnyType' => 'Type', 'Puppet::DataTypes::Error' => 'Error'
    }.freeze
    # JRuby lets Java's own error through, which has no message.
    STACK_OVERFLOWS = [SystemStackError, *([Java::JavaLang::StackOverflowError] if RUBY_ENGINE == 'jruby')].freeze

    module_function

    def encode(value)
      case value
      when nil, true, false then value
      when Integer then value.bit_length < 64 ? value : { '$integer' => value.to_s }
      when Float then value.finite? ? value : { '$float' => value.to_s }
      when String then text(value)
      when Array then value.map { |element| encode(element) }
      when Hash then entries(value)
      else object(value)
      end
    end

    def text(string)
      utf8 = string.dup.force_encoding('UTF-8')
      utf8.valid_encoding? ? utf8 : { '$bytes' => [string].pack('m0') }
    end

    def message(string)
      string.dup.force_encoding('UTF-8').scrub
    end

    def overflow?(exception)
      STACK_OVERFLOWS.any? { |type| exception.is_a?(type) }
    end

    def cause(exception, otherwise = '')
      return 'stack level too deep' if overflow?(exception)
      return exception.class.name if exception.class.name&.start_with?('Java::')

      message(exception&.message || otherwise)
    end

    def entries(hash)
      pairs = hash.map { |key, value| [encode(key), encode(value)] }
      plain = pairs.all? { |key, _| key.is_a?(String) && !key.start_with?('$') } && pairs.to_h.size == pairs.size
      plain ? pairs.to_h : { '$hash' => pairs }
    end

    def object(value)
      return { '$symbol' => text(value.to_s) } if value.is_a?(Symbol)
      return { '$sensitive' => encode(value.unwrap) } if value.is_a?(Puppet::Pops::Types::PSensitiveType::Sensitive)

      type = value.class.ancestors.filter_map { |ancestor| RICH_TYPES[ancestor.name] }.first
      { '$rich' => [type || value._pcore_type.name, text(value.to_s)] }
    end
  end
end
