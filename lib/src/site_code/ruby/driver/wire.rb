# frozen_string_literal: true

require 'json'

module Hierax
  # Messages to and from hierax, one JSON array a line. ../wire.h describes how values are written.
  module Wire
    RICH_TYPES = {
      'URI::Generic' => 'URI', 'SemanticPuppet::Version' => 'SemVer', 'SemanticPuppet::VersionRange' => 'SemVerRange',
      'Puppet::Pops::Time::Timestamp' => 'Timestamp', 'Puppet::Pops::Time::Timespan' => 'Timespan',
      'Puppet::Pops::Types::PBinaryType::Binary' => 'Binary', 'Puppet::Pops::Types::PAnyType' => 'Type'
    }.freeze

    class << self
      # Keeps the standard streams for the messages, so that a function which prints or reads cannot disturb them.
      def open
        @input = $stdin.dup.set_encoding('UTF-8')
        @output = $stdout.dup
        @output.sync = true
        $stdin.reopen(File::NULL)
        $stdout.reopen(File::NULL, 'w')
      end

      def write(*message)
        @output.write("#{JSON.generate(encode(message), max_nesting: false)}\n")
      end

      def read
        decode(JSON.parse(@input.gets || exit!(0), max_nesting: false))
      end

      private

      def encode(value)
        case value
        when nil, true, false, Integer then value
        when Float then { 'float' => [value].pack('G').unpack1('q>') }
        when String then text(value)
        when Array then value.map { |element| encode(element) }
        when Hash then { 'hash' => encode(value.to_a) }
        when Symbol then value == :default ? { 'default' => nil } : { 'symbol' => value.to_s }
        else object(value)
        end
      end

      def text(string)
        utf8 = String.new(string).force_encoding('UTF-8')
        is_binary = string.encoding == Encoding::BINARY && !string.ascii_only?
        return utf8 if utf8.valid_encoding? && !is_binary

        { (is_binary ? 'binary' : 'bytes') => string.bytes }
      end

      # Any other object is no more Hiera data than a symbol is, and only the key that holds it fails.
      def object(value)
        return { 'sensitive' => encode(value.unwrap) } if value.is_a?(Puppet::Pops::Types::PSensitiveType::Sensitive)
        return { 'rich' => ['Regexp', value.source] } if value.is_a?(Regexp)

        type = RICH_TYPES.values_at(*value.class.ancestors.map(&:name)).compact.first
        type ? { 'rich' => [type, value.to_s] } : { 'symbol' => value.class.name.to_s }
      end

      def decode(json)
        return json.map { |element| decode(element) } if json.is_a?(Array)

        json.is_a?(Hash) ? tagged(json.keys.first, decode(json.values.first)) : json
      end

      def tagged(tag, content)
        case tag
        when 'hash' then content.to_h
        when 'float' then [content].pack('q>').unpack1('G')
        when 'bytes' then content.pack('C*').force_encoding('UTF-8')
        when 'binary' then content.pack('C*')
        when 'symbol' then content.to_sym
        when 'sensitive' then Puppet::Pops::Types::PSensitiveType::Sensitive.new(content)
        when 'rich' then rich(*content)
        else :default
        end
      end

      def rich(type, text)
        Puppet::Pops::Types::TypeParser.singleton.parse(type).create(text)
      end
    end
  end
end
