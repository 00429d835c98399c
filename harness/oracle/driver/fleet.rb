# frozen_string_literal: true

require_relative 'forms'
require_relative 'session'

module Hierax
  # Asks for every key of many nodes, which share Puppet's parsed files as they do on a server, and says what that cost.
  # The request's "nodes" has each node's facts file by its name. Unless it is "careful", a node's lookups share all
  # caches, as they do in a compilation, so one of them can change the next one's answer.
  class Fleet < Session
    # EveryKey at Puppet's full speed.
    class WithCaches < EveryKey
      private

      def forget_lookups; end
    end

    # Makes the lookup application go round once for each node.
    module EachNode
      def generate_scope(&print_answer)
        return super unless Session.current.is_a?(Fleet)

        Session.current.each_node do |name, facts_file|
          options.update(node: name, fact_file: facts_file)
          super(&print_answer)
        end
      end
    end

    Puppet::Application::Lookup.prepend(EachNode)

    def each_node(&ask_node)
      @answers = {}
      start = Process.clock_gettime(Process::CLOCK_MONOTONIC)
      @request['nodes'].each_pair(&ask_node)
      seconds = Process.clock_gettime(Process::CLOCK_MONOTONIC) - start
      kibibytes = File.read('/proc/self/status')[/^VmHWM:\s*(\d+)/, 1].to_i
      @response = { outcome: 'found', nodes: @answers, seconds: seconds, peak_memory: kibibytes * 1024 }
    end

    def ask(scope, options)
      @answers[options[:node]] = (@request['careful'] ? EveryKey : WithCaches).new(scope, options).answers
    end
  end
end
