# frozen_string_literal: true

require_relative 'observer'
require_relative 'typed'

module Hierax
  # Lists the lookups that a compile makes, without those that the data or a backend makes in answering one.
  # harness/replay/compile.h describes the list.
  module Compile
    class << self
      attr_reader :lookups

      def watch
        @lookups = []
        # That hook is for one outermost lookup, and redefines a method each time.
        Observer::Lookup.remove_method(:lookup)
        Puppet::Pops::Lookup.singleton_class.prepend(Search)
      end

      # For a process that goes on to answer other queries.
      def stop
        Observer::Lookup.hook if @lookups
        @lookups = nil
      end

      def note(key, merge)
        return yield if @searching || !@lookups

        entry = { key: Typed.text(key), merge: Typed.encode(merge.is_a?(Symbol) ? merge.to_s : merge) }
        begin
          @searching = true
          yield.tap { |value| entry[:value] = Typed.encode(value) }
        ensure
          @searching = false
          @lookups << entry.compact.merge(entry.slice(:value))
        end
      end
    end

    # Both the functions and the binding of class parameters end here. A miss is thrown past it.
    module Search
      def search_and_merge(name, _invocation, merge, *)
        Compile.note(name, merge) { super }
      end
    end
  end
end
