format: 1
about: Data names settings of the Puppet that runs the lookup.
files:
  data/common.yaml: |
    port: "%{settings::serverport}"
    confdir: "%{settings::confdir}"
queries:
  - {name: port, args: [port], expect: found, deviation: settings-minimal, puppet: {output: '"8140"'}, ours: {outcome: error, contains: "settings::serverport"}}
  - {name: confdir, args: [confdir], expect: found, puppet_args: [--confdir, "<root>/conf"], deviation: settings-minimal, puppet: {contains: /conf}, ours: {outcome: found, output: '"/etc/puppetlabs/puppet"'}}
