# frozen_string_literal: true

require 'puppet/application'
require 'rbconfig'

# `puppet hierax`: starts the driver afresh with the Ruby and the libraries of whichever Puppet was run.
class Puppet::Application::Hierax < Puppet::Application # rubocop:disable Style/ClassAndModuleChildren
  def run
    exec(RbConfig.ruby, *$LOAD_PATH.map { |folder| "-I#{folder}" }, File.expand_path('../../../driver.rb', __dir__))
  end
end
