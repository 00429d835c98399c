format: 1
about: With no flag and no puppet.conf, codedir is what Puppet's packaging and user make it.
deviation: codedir-aio-default
files:
  data/common.yaml: |
    codedir: "%{settings::codedir}"
queries:
  - {name: default, args: [codedir, --type, 'Enum["/etc/puppetlabs/code"]'], without: [--codedir], expect: error,
     puppet: {contains: Found value has wrong type}, ours: {outcome: found, output: '"/etc/puppetlabs/code"'}}
