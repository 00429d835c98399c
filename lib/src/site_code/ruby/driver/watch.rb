# frozen_string_literal: true

require 'openssl'
require 'socket'

module Hierax
  # Sees what a function does besides answering: the files that it looks at, and whether it decrypts or connects.
  module Watch
    READERS = {
      File.singleton_class => %i[read binread readlines foreach open new exist? file? readable? size? directory?],
      IO.singleton_class => %i[read binread readlines foreach],
      FileTest.singleton_class => %i[exist? file? readable?],
      Dir.singleton_class => %i[exist? entries children each_child foreach]
    }.freeze
    DECRYPTERS = {
      OpenSSL::PKCS7 => %i[decrypt], OpenSSL::Cipher => %i[decrypt], OpenSSL::PKey::PKey => %i[decrypt],
      OpenSSL::PKey::RSA => %i[private_decrypt]
    }.freeze
    NETWORK_ERRORS = [
      SocketError, Errno::ECONNREFUSED, Errno::ENETUNREACH, Errno::EHOSTUNREACH, Errno::EADDRNOTAVAIL, Errno::ETIMEDOUT
    ].freeze

    class << self
      def start
        @decrypted_files = {}
        READERS.each { |owner, names| before(owner, names) { |path| touch(path) } }
        before(Dir.singleton_class, %i[glob []]) { |patterns| Array(patterns).each { |each| touch_glob(each.to_s) } }
        DECRYPTERS.each { |owner, names| before(owner, names) { Call.current&.decrypts = true } }
        # A function may rescue such an error and report a miss, which would pass for an answer.
        TracePoint.new(:raise) do |event|
          Call.current&.lacks_server if NETWORK_ERRORS.any? { |type| event.raised_exception.is_a?(type) }
        end.enable
      end

      def touch(path)
        return unless Call.current && (path.is_a?(String) || path.is_a?(Pathname))

        Call.current.files << File.absolute_path(path)
      end

      # What was decrypted while a file was parsed is still a secret when it comes from the cache.
      def decrypting(path)
        data = yield
        @decrypted_files[path] = Call.current.decrypts ||= @decrypted_files[path]
        data
      end

      private

      def touch_glob(pattern)
        touch(File.dirname("#{pattern[/\A[^*?\[{]*/]}_")) if pattern.start_with?('/')
      end

      def before(owner, names, &observe)
        owner.prepend(Module.new do
          names.select { |name| owner.method_defined?(name) }.each do |name|
            define_method(name) do |*arguments, &block|
              observe.call(arguments.first)
              super(*arguments, &block)
            end
            ruby2_keywords(name)
          end
        end)
      end
    end
  end
end
