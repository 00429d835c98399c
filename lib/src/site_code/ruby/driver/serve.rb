# frozen_string_literal: true

# Runs a site's backend functions for hierax, which does the rest of each lookup itself.

require 'puppet'
require_relative 'wire'

Hierax::Wire.open
state = ENV.delete('HIERAX_STATE')
folders = %w[confdir codedir vardir logdir rundir publicdir ssldir].select { |name| Puppet.settings.include?(name) }
Puppet.initialize_settings(folders.flat_map { |name| ["--#{name}", "#{state}/#{name}"] })

require 'puppet/pops'
require 'puppet/parser'
require_relative 'call'
require_relative 'context'
require_relative 'environment'
require_relative 'watch'

Hierax::Watch.start
Hierax::Wire.write('ready')
Hierax::Call.serve
