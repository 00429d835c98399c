# frozen_string_literal: true

module Hierax
  # One call of a function. ../conversation.h lists the messages.
  class Call
    # What hierax could not interpolate or look up. It has the error itself.
    class Refusal < Puppet::DataBinding::LookupError; end

    class << self
      attr_accessor :current

      # Answers calls until a message of another kind comes, and returns that.
      def serve
        loop do
          kind, *content = Wire.read
          return [kind, *content] unless kind == 'call'

          new(content.first).run
        end
      end
    end

    attr_reader :files
    attr_accessor :decrypts

    def initialize(request)
      @request = request
      @files = []
      @cache = Cache.new
    end

    def run
      outer = Call.current
      Call.current = nil
      environment = Environment.named(*@request['environment'])
      environment.enter(@request['strict']) { Wire.write(*outcome(environment), seen(environment)) }
    ensure
      Call.current = outer
    end

    # While hierax works out its reply, it may call the function again.
    def ask(*question)
      Wire.write(*question)
      kind, reply = Call.serve
      raise Refusal, 'the lookup failed' unless kind == 'reply'

      reply
    end

    # The nested lookup must find what this call has cached so far.
    def look_up(*question)
      @cache.flush
      ask(*question)
    end

    def lacks_server
      @lacks_server = true
      give_up('needs a server, and the sandbox has no network') if @request['is_sandboxed']
    end

    def give_up(reason)
      Wire.write('unusable', reason)
      exit!(0)
    end

    private

    def outcome(environment)
      function = environment.function(@request['function']) or give_up('is not one that Puppet can find')
      Call.current = self
      answer(function, environment).tap { @cache.flush }
    rescue StandardError, ScriptError, SystemStackError => e
      give_up('needs a server that cannot be reached') if @lacks_server
      return ['refused', nil] if refused?(e)

      [function && !e.is_a?(LoadError) ? 'raised' : 'unloadable', description(e)]
    ensure
      Call.current = nil
    end

    def answer(function, environment)
      state = FunctionContext.new(environment.puppet_environment, @request['module'], @cache)
      context = Puppet::Pops::Lookup::Context.new(state, Invocation.new(environment.scope))
      # The deprecated kind of function takes neither options nor a context.
      arguments = @request['arguments'].empty? ? [] : [*@request['arguments'], context]
      catch(:no_such_key) { return ['found', function.call(environment.scope, *arguments)] }
      ['missed', nil]
    end

    def seen(environment)
      # Puppet looks for other functions in many places, and those looks say nothing about the data.
      files = @files.uniq.reject { |path| environment.plugin?(path) && !File.file?(path) }
      { 'files' => files | environment.code_files(@request['function']), 'decrypts' => decrypts == true }
    end

    def refused?(error)
      error.is_a?(Refusal) || (error.cause && refused?(error.cause))
    end

    # hierax decides how much of the message may be shown.
    def description(error)
      message = (error.path if error.is_a?(LoadError)) || error.message.lines.first.to_s.chomp
      { 'class' => error.class.name.to_s, 'message' => message, 'places' => places(error) }
    end

    def places(error)
      places = Array(error.backtrace).filter_map { |line| line.match(/\A(.*?):(\d+)/)&.captures }
      places.unshift([error.file, error.line]) if error.is_a?(Puppet::ExternalFileError) && error.file
      places.map { |path, line| [path.to_s, line.to_i] }
    end
  end
end
