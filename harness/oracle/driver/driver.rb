# frozen_string_literal: true

# Answers hierax-conform's questions with real Puppet: a JSON request per line in, a JSON response per line out.
# harness/exchange/protocol.h describes both. Puppet is loaded once, and each question runs in a fork of it.
# Where Ruby cannot fork, it runs in this process, which Isolation then cleans.

require 'json'
require 'stringio'
require_relative 'preload'
require_relative 'bulk'
require_relative 'fleet'
require_relative 'isolation'
require_relative 'mends'
require_relative 'session'

module Hierax
  # The loop over standard input.
  module Driver
    module_function

    def serve
      requests = $stdin.dup.set_encoding('UTF-8')
      responses = $stdout.dup
      responses.sync = true
      $stdin.reopen(File::NULL)
      $stdout.reopen($stderr)
      Preload.run
      responses.puts(JSON.generate(Preload.versions))
      requests.each_line { |line| responses.puts(respond(JSON.parse(line, max_nesting: false))) }
    end

    def respond(request)
      return Bulk.respond(request) if request.key?('lookups')

      Process.respond_to?(:fork) && !request['no_fork'] ? in_fork(request) : in_this_process(request)
    end

    def answer(request)
      session = request.key?('nodes') ? Fleet : Session
      JSON.generate(session.new(request).respond, max_nesting: false)
    rescue StandardError, *Typed::STACK_OVERFLOWS => e
      # Without its message, which could quote a secret.
      JSON.generate(outcome: 'crash', message: "the driver raised #{e.class} at #{e.backtrace.first}")
    end

    def in_this_process(request)
      (@isolation ||= Isolation.new).around { answer(request.merge('no_fork' => true)) }
    end

    def in_fork(request)
      reader, writer = IO.pipe
      pid = fork do
        writer.write(answer(request))
        exit!(0)
      end
      writer.close
      response = reader.read
      reader.close
      status = Process.wait2(pid).last
      status.success? ? response : JSON.generate(outcome: 'crash', message: "Puppet ended: #{status}")
    end
  end
end

Hierax::Driver.serve
