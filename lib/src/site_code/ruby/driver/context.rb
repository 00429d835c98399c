# frozen_string_literal: true

# What a function can reach of its lookup: the context, the variables and Hiera itself.
module Hierax
  # What a function keeps with `context.cache`. Each node has its own cache, which hierax holds as numbers that stand
  # for the objects here. An object is stored marshalled, so a function that changes it changes only that node's.
  class Cache
    STORED = [] # rubocop:disable Style/MutableConstant
    NUMBERS = {} # rubocop:disable Style/MutableConstant

    def initialize
      @objects = {}
      @numbers = {}
    end

    def []=(key, object)
      @objects[key] = object
    end

    def [](key)
      @objects[key] if include?(key)
    end

    def include?(key)
      return true if @objects.include?(key)

      number = Call.current.ask('cached', key)
      return false unless number

      stored = STORED[@numbers[key] = number]
      @objects[key] = stored.is_a?(String) ? Marshal.load(stored) : stored # rubocop:disable Security/MarshalLoad
      true
    end

    def merge!(hash)
      @objects.merge!(hash)
    end

    def to_h
      (Call.current.ask('cached_keys', nil) | @objects.keys).to_h { |key| [key, self[key]] }
    end

    # Tells hierax what was stored or changed.
    def flush
      @objects.each do |key, object|
        number = number_of(object)
        next if @numbers[key] == number

        Call.current.ask('cache', key, [@numbers[key] = number, Call.current.decrypts])
      end
    end

    private

    def number_of(object)
      dump = Marshal.dump(object)
      NUMBERS[dump] ||= STORED.push(dump).size - 1
    rescue TypeError # such as a connection, which stays as it is
      NUMBERS[object.object_id] ||= STORED.push(object).size - 1 # rubocop:disable Lint/HashCompareByIdentity
    end
  end

  # The state behind Puppet's own LookupContext.
  class FunctionContext < Puppet::Pops::Lookup::FunctionContext
    def initialize(environment, module_name, cache)
      super(Puppet::Pops::Lookup::EnvironmentContext.adapt(environment), module_name, nil)
      @cache = cache
    end

    def interpolate(value, *)
      Call.current.look_up('interpolate', value, Call.current.decrypts)
    end

    def cached_entries(&block)
      cache = @cache
      @cache = cache.to_h
      super(&block)
    ensure
      @cache = cache
    end

    # Each call gets its own copy, so that a function which fills a node's values in cannot pass them to the next node.
    def cached_file_data(path)
      Watch.touch(path)
      data = Watch.decrypting(path) { super }
      begin
        Marshal.load(Marshal.dump(data))
      rescue TypeError
        data
      end
    end
  end

  # Passes `context.explain` on.
  class Invocation < Puppet::Pops::Lookup::Invocation
    def report_text
      text = begin
        yield.to_s
      rescue StandardError
        return # Puppet runs the block only for an explanation, so a fault in it must not fail a lookup
      end
      Call.current.ask('explain', text, Call.current.decrypts)
    end
  end

  # The top scope has no variables of its own. It asks for each, so hierax knows all that an answer depends on.
  module Variables
    def lookupvar(name, *)
      found = asks_for?(name) ? Call.current.ask('variable', name) : []
      found.empty? ? super : found.first
    end

    def exist?(name)
      (asks_for?(name) && !Call.current.ask('variable', name).empty?) || super
    end

    def to_hash(*)
      Call.current&.give_up('lists all variables, which only a compile has')
      super
    end

    private

    def asks_for?(name)
      Call.current && name.is_a?(String) && (name.include?('::') || (is_topscope? && !@ephemeral.last.include?(name)))
    end
  end

  # The node of `scope.compiler`.
  module NodeOfCall
    def name
      Call.current ? Call.current.ask('variable', 'trusted').first['certname'] : super
    end

    def facts
      Call.current ? Puppet::Node::Facts.new(name, Call.current.ask('variable', 'facts').first) : super
    end
  end

  # `call_function('lookup', ...)` is answered by hierax too.
  module Lookups
    def search_and_merge(name, _invocation, merge, *)
      merge = merge.configuration if merge.is_a?(Puppet::Pops::MergeStrategy)
      Call.current.look_up('lookup', name.to_s, merge).fetch(0) { throw :no_such_key }
    end
  end

  Puppet::Parser::Scope.prepend(Variables)
  Puppet::Pops::Lookup.singleton_class.prepend(Lookups)
end
