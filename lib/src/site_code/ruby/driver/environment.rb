# frozen_string_literal: true

module Hierax
  # A Puppet environment, with a compiler that compiles nothing: it only loads functions and gives them a scope.
  class Environment
    def self.named(name, folder, modulepath)
      (@known ||= {})[[name, folder, modulepath]] ||= new(name, folder, modulepath)
    end

    attr_reader :puppet_environment

    def initialize(name, folder, modulepath)
      @folders = [*folder, *modulepath]
      @puppet_environment = Puppet::Node::Environment.create(name.to_sym, modulepath)
      @environments = if folder
                        Puppet::Environments::StaticDirectory.new(name, folder, @puppet_environment)
                      else
                        Puppet::Environments::Static.new(@puppet_environment)
                      end
      node = Puppet::Node.new('hierax', environment: @puppet_environment).extend(NodeOfCall)
      Puppet.override(environments: @environments, current_environment: @puppet_environment) do
        @compiler = Puppet::Parser::Compiler.new(node)
      end
    end

    def scope
      @compiler.topscope
    end

    def enter(strict, &block)
      Puppet[:strict] = strict unless Puppet[:strict].to_s == strict
      Puppet.override(@compiler.context_overrides.merge(environments: @environments), &block)
    end

    # A new object for each call, so that no instance variable carries one node's data to the next.
    def function(name)
      owner = name[/\A(\w+)::/, 1]
      is_modules = owner && owner != 'environment'
      return if is_modules && !@puppet_environment.module(owner)

      loaders = @compiler.loaders
      loader = is_modules ? loaders.private_loader_for_module(owner) : loaders.private_environment_loader
      entry = loader.load_typed(Puppet::Pops::Loader::TypedName.new(:function, name))
      (@origins ||= {})[name] = entry&.origin
      entry&.value&.dup
    end

    def plugin?(path)
      @folders.any? do |folder|
        path.start_with?(folder) && path[folder.size..].match?(%r{/(lib|functions|types|metadata\.json)(/|\z)})
      end
    end

    # The site's code that has been loaded.
    def code_files(name)
      if @features != $LOADED_FEATURES.size
        @features = $LOADED_FEATURES.size
        @loaded = $LOADED_FEATURES.select { |path| path.start_with?(*@folders) }
      end
      @loaded | [@origins&.fetch(name, nil)].grep(String)
    end
  end
end
