format: 1
about: Data names settings of the Puppet that runs the lookup.
deviation: settings-minimal
files:
  data/common.yaml: |
    port: "%{settings::serverport}"
    confdir: "%{settings::confdir}"
    vendored: "%{settings::vendormoduledir}"
    of_flags:
      - "%{settings::codedir}"
      - "%{settings::environment}"
      - "%{settings::environmentpath}"
      - "%{settings::basemodulepath}"
      - "%{settings::hiera_config}"
      - "%{settings::strict}"
queries:
  - {name: port, args: [port], expect: found, puppet: {output: '"8140"'}, ours: {outcome: error, contains: "settings::serverport"}}
  - {name: confdir, args: [confdir], expect: found, puppet_args: [--confdir, "<root>/conf"],
     puppet: {output: '"<root>/conf"'}, ours: {outcome: found, output: '"/etc/puppetlabs/puppet"'}}
  - {name: vendormoduledir, args: [vendored], expect: found, puppet_args: [--vendormoduledir, "<root>/vendored"],
     puppet: {output: '"<root>/vendored"'}, ours: {outcome: found, output: '"/opt/puppetlabs/puppet/vendor_modules"'}}
  - {name: those-of-flags, args: [of_flags], expect: found}
  - {name: given-as-a-variable, args: [port, --scope, "settings::serverport=8140"], expect: error,
     puppet: {contains: 'invalid option: --scope'}, ours: {outcome: found, output: '"8140"'}}
