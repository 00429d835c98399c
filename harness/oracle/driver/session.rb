# frozen_string_literal: true

require_relative 'compile'
require_relative 'file_watch'
require_relative 'forms'
require_relative 'observer'
require_relative 'preload'
require_relative 'typed'

module Hierax
  # One run of Puppet's real lookup application, in a process that ends or is cleaned afterwards.
  class Session
    class << self
      attr_accessor :current
    end

    # Replaces only what the application does once it has the node's scope, and only for the other forms.
    module Application
      def generate_scope(&print_answer)
        session = Session.current
        if session.edits?
          super { |scope| session.ask_then_edit(scope, command_line.args) }
          Observer.current = Observer.new
        end
        super() { |scope| session.plain? ? session.watch { print_answer.call(scope) } : session.ask(scope, options) }
      end
    end

    # Sees the exception that ends the application. Puppet logs others too, and goes on.
    module Failure
      def exit_on_fail(*)
        super do
          yield
        rescue StandardError, ScriptError, *Typed::STACK_OVERFLOWS => e
          Session.current.failure = e
          raise
        end
      end
    end

    # Sees each warning that Puppet logs.
    module Log
      def newmessage(entry)
        Session.current&.warnings&.push(entry.message) if entry.level == :warning
        super
      end
    end

    Puppet::Util::Log.singleton_class.prepend(Log)
    Puppet::Application::Lookup.prepend(Application)
    Puppet::Application.prepend(Failure)
    Puppet::Util.singleton_class.prepend(Failure)

    attr_writer :failure
    attr_reader :warnings

    def initialize(request)
      @request = request
      @warnings = []
    end

    def respond
      Session.current = self
      Observer.current = Observer.new
      GC.disable if (plain? || compile?) && !@request['no_fork']
      take_surroundings
      files = FileWatch.start(@request['root']) if @request['watch'] || @request['no_fork']
      response = response_for(run_application).merge(side_effects, files ? seen_by(files) : {})
      response.key?(:keys) ? response : response.merge(Observer.current.secrecy)
    end

    def plain?
      @request['form'] == 'lookup'
    end

    def edits?
      !@request['edits'].empty? && !compile?
    end

    def compile?
      @request['form'] == 'compile'
    end

    def ask_then_edit(scope, names)
      scope.call_function('lookup', [names, { 'default_value' => nil }])
      Forms.write(@request['edits'])
    end

    # An instance of an Object type can be written out only while Puppet compiles.
    def watch
      yield
      @value = Observer.current.value&.map { |value| Typed.encode(value) }
    end

    def ask(scope, options)
      @response = { outcome: 'found', **Forms.answer(@request, scope, options) }
    end

    private

    def prepare_compile
      Forms.write(@request['edits'])
      Compile.watch
      @request['args'] << '--compile'
    end

    def take_surroundings
      Dir.chdir(@request['root'])
      prepare_compile if compile?
      Preload.replace_environment(@request['env'])
      Preload.flags = @request['args'].filter_map { |argument| argument[/\A--([^=]*)/, 1] }
    end

    # Nothing can undo what the site's own Ruby code did to a process that did not fork.
    def seen_by(files)
      looked_at = files.result
      { looked_at: (looked_at if @request['watch']), spent: @request['no_fork'] && files.ran_own_ruby? }
    end

    def side_effects
      # Most of a compile's warnings are about the code, of which hierax gives none.
      logged = @warnings.map { |message| Typed.message(message) }.uniq unless compile?
      { logged: logged, overflowed: Typed.overflow?(@failure) }
    end

    def run_application
      $stdout = @output = StringIO.new(String.new)
      $stderr = @errors = StringIO.new
      @output.binmode
      # The application wants a key before it makes a scope.
      Puppet::Util::CommandLine.new('puppet', ['lookup', *@request['args'], *(plain? ? [] : ['unused'])]).execute
      0
    rescue SystemExit => e
      e.status
    rescue StandardError, *Typed::STACK_OVERFLOWS => e
      @failure = e
      1
    end

    # A golden holds no exit status, so any status but the two that Puppet documents must not be recorded.
    def response_for(status)
      case status
      when 0 then success
      when 1 then failure
      else { outcome: 'crash', message: "Puppet exited with status #{status}" }
      end
    end

    def success
      return @response if @response

      { outcome: 'found', output: Typed.text(@output.string) }.merge(@value ? { value: @value.first } : {})
    end

    # A value that typed.rb cannot write is the driver's fault, and must not be recorded as an error of Puppet's.
    def failed_to_encode?
      @failure&.backtrace&.any? { |frame| frame.start_with?("#{__dir__}/typed.rb") }
    end

    # The application itself ends quietly on a miss. One that it raises is a miss in the manifests of `--compile`.
    def miss?(observer)
      observer.miss? && (@failure.nil? || (!plain? && @failure.equal?(observer.error)))
    end

    def failure
      raise @failure if failed_to_encode?

      observer = Observer.current
      return { outcome: 'miss' } if miss?(observer)

      { outcome: 'error', message: Typed.cause(@failure || observer.error, @errors.string) }
    end
  end
end
