# frozen_string_literal: true

require 'puppet/application'
require 'rbconfig'

# `puppet hierax`: runs the driver with the Ruby and the libraries of the Puppet that the user named.
class Puppet::Application::Hierax < Puppet::Application # rubocop:disable Style/ClassAndModuleChildren
  def run
    driver = File.expand_path('../../../serve.rb', __dir__)
    exec(RbConfig.ruby, '-I', $LOAD_PATH.join(File::PATH_SEPARATOR), driver)
  end
end
