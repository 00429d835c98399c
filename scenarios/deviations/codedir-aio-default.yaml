format: 1
about: A version 3 config with no datadir reads from under codedir; the default of codedir itself depends on the packaging.
deviation: codedir-aio-default
files:
  hiera.yaml: |
    :backends: [yaml]
    :hierarchy: [common]
  environments/production/hieradata/common.yaml: |
    k: from-root
  other/environments/production/hieradata/common.yaml: |
    k: from-other
  settings/puppet.conf: |
    codedir = <root>/other
queries:
  - {name: k, args: [k], expect: found}
  - {name: k-codedir-other, args: [k, --codedir, <root>/other], expect: found}
  - name: codedir-in-puppet-conf
    args: [k, --explain, --render-as, s]
    without: [--codedir]
    puppet_args: [--confdir, <root>/settings]
    expect: found
    puppet: {contains: 'Path "<root>/other/environments/production/hieradata/common.yaml"'}
    ours: {outcome: found, contains: 'Path "/etc/puppetlabs/code/environments/production/hieradata/common.yaml"'}
