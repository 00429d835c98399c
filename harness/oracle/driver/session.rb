# frozen_string_literal: true

require 'fileutils'
require_relative 'file_watch'
require_relative 'forms'
require_relative 'observer'
require_relative 'preload'
require_relative 'typed'

module Hierax
  # One run of Puppet's real lookup application, in a process that ends afterwards.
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
        rescue StandardError, ScriptError, SystemStackError => e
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
      GC.disable if plain?
      take_surroundings
      files = FileWatch.start(@request['root']) if @request['watch']
      response = response_for(run_application).merge(side_effects, looked_at: files&.result)
      response.key?(:keys) ? response : response.merge(Observer.current.secrecy)
    end

    def plain?
      @request['form'] == 'lookup'
    end

    def edits?
      !@request['edits'].empty?
    end

    def ask_then_edit(scope, names)
      scope.call_function('lookup', [names, { 'default_value' => nil }])
      @request['edits'].each do |path, text|
        FileUtils.mkdir_p(File.dirname(path))
        File.binwrite(path, text)
      end
    end

    # An instance of an Object type can be written out only while Puppet compiles.
    def watch
      yield
      @value = Observer.current.value&.map { |value| Typed.encode(value) }
    end

    def ask(scope, options)
      @response = if @request['form'] == 'every_key'
                    { outcome: 'found', keys: EveryKey.new(scope, options).answers }
                  else
                    value = Call.new(scope, @request['with']).public_send(@request['call'])
                    { outcome: 'found', value: Typed.encode(value) }
                  end
    end

    private

    def take_surroundings
      Dir.chdir(@request['root'])
      Preload.replace_environment(@request['env'])
      Preload.flags = @request['args'].filter_map { |argument| argument[/\A--([^=]*)/, 1] }
    end

    def side_effects
      { logged: @warnings.map { |message| Typed.message(message) }.uniq, overflowed: @failure.is_a?(SystemStackError) }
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
    rescue StandardError, SystemStackError => e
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

    def failure
      raise @failure if failed_to_encode?

      observer = Observer.current
      return { outcome: 'miss' } if observer.miss? && (@failure.nil? || @failure.equal?(observer.error))

      { outcome: 'error', message: Typed.message((@failure || observer.error)&.message || @errors.string) }
    end
  end
end
