# frozen_string_literal: true

module Hierax
  # Notes each path and glob of the scenario's tree that Puppet looks at, whether or not anything is there. It hooks
  # Ruby's own file methods, so it does not depend on which part of Puppet, or of a gem, is looking.
  class FileWatch
    READS = %i[read binread readlines foreach].freeze
    TESTS = %i[exist? file? directory? readable? executable? symlink? size size? zero? empty?].freeze
    FILE_METHODS = (TESTS + %i[stat lstat mtime ftype readlink realpath]).freeze
    LISTINGS = %i[entries children foreach each_child open empty?].freeze

    class << self
      attr_accessor :current

      def start(root)
        install unless @installed
        @installed = true
        self.current = new(root)
      end

      private

      def install
        { IO.singleton_class => READS, File.singleton_class => FILE_METHODS, FileTest.singleton_class => TESTS,
          File => [:initialize], File::Stat => [:initialize], Dir.singleton_class => [:exist?] }.each do |owner, names|
          hook(owner, names, :note_path)
        end
        hook(Dir.singleton_class, LISTINGS, :note_listing)
        hook(Dir, [:initialize], :note_listing)
        hook(Dir.singleton_class, %i[glob []], :note_globs)
      end

      def hook(owner, names, note)
        owner.prepend(Module.new do
          names.each do |name|
            define_method(name) do |*arguments, **options, &block|
              FileWatch.current&.public_send(note, arguments, options)
              super(*arguments, **options, &block)
            end
          end
        end)
      end
    end

    def initialize(root)
      @root = "#{root}/".b
      @paths = {}
      @globs = {}
    end

    def note_path(arguments, _options)
      keep(@paths, arguments.first)
    end

    def note_listing(arguments, _options)
      keep(@globs, arguments.first) { |folder| "#{folder.gsub(/[*?\[\]{}\\]/) { |special| "\\#{special}" }}/*" }
    end

    def note_globs(arguments, options)
      arguments.flatten.grep_v(Integer).each do |pattern|
        # Braces can spell a path in the tree in ways that are not worth following.
        @incomplete = true if pattern.to_s.start_with?('{')
        keep(@globs, pattern, options[:base])
      end
    end

    # Nothing if Puppet may have depended on more than was seen. The site's own Ruby code can run other programs.
    def result
      FileWatch.current = nil
      paths, globs = [@paths, @globs].map { |seen| seen.keys.map { |path| path.dup.force_encoding('UTF-8') } }
      return if @incomplete || ran_own_ruby? || !(paths + globs).all?(&:valid_encoding?)

      { paths: paths, globs: globs }
    end

    def ran_own_ruby?
      @paths.keys.any? { |path| path.end_with?('.rb') && File.file?(@root + path) }
    end

    private

    def keep(seen, path, base = nil)
      return unless path.is_a?(String) || path.respond_to?(:to_path)

      absolute = "#{absolute(path, base)}/"
      return unless absolute.start_with?(@root)

      relative = absolute.delete_prefix(@root).sub(%r{/+\z}, '')
      relative = '.' if relative.empty?
      seen[block_given? ? yield(relative) : relative] = true
    end

    def absolute(path, base)
      text = (path.is_a?(String) ? path : path.to_path).b
      return text if text.start_with?('/')

      "#{base ? absolute(base, nil) : Dir.pwd.b}/#{text}"
    end
  end
end
