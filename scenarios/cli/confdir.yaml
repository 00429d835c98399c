format: 1
about: --confdir names the folder of the default hiera.yaml and of puppet.conf, whose settings yield to flags.
files:
  data/common.yaml: "k: named\nundefined: 'a%{nosuch}b'\nfolder: '%{settings::confdir}'\n"
  plain/hiera.yaml: "version: 5\n"
  plain/data/common.yaml: "k: confdir\n"
  no-config/data/common.yaml: "k: default hierarchy\n"
  code/environments/production/hiera.yaml: "version: 5\n"
  code/environments/production/data/common.yaml: "e: production\n"
  code/environments/staging/hiera.yaml: "version: 5\n"
  code/environments/staging/data/common.yaml: "e: staging\n"
  code/modules/ntp/hiera.yaml: "version: 5\n"
  code/modules/ntp/data/common.yaml: "ntp::k: module\n"
  configured/puppet.conf: |
    # The server's section wins over main, and the others do not count.
    [main]
    codedir = <root>/code
    environment = production
    hiera_config = $confdir/other.yaml
    strict = warning
    [server]
    environment = staging
    [agent]
    codedir = /nowhere
    [user]
    strict = error
  configured/other.yaml: "version: 5\n"
  configured/data/common.yaml: "k: from puppet.conf\n"
  old-section/puppet.conf: "[master]\nstrict = off\n"
  bad-line/puppet.conf: "strict = off\ncodedir\n"
  bad-section/puppet.conf: "strict = off\n[production]\nstrict = off\n"
  bad-value/puppet.conf: "strict = very\n"
queries:
  - {name: flag-wins, args: [k, --confdir, <root>/plain], expect: found}
  - {name: as-a-setting, args: [folder, --confdir, <root>/plain], expect: found}
  - {name: relative, args: [folder, --confdir, plain], expect: found}
  - {name: codedir-config-wins, args: [k, --confdir, <root>/plain], without: [--hiera_config], expect: found}
  - {name: default-config, args: [k, --confdir, <root>/plain, --codedir, <root>/code], without: [--hiera_config], expect: found}
  - {name: no-config, args: [k, --confdir, <root>/no-config, --codedir, <root>/code], without: [--hiera_config], expect: found}
  - {name: config-from-puppet-conf, args: [k, --confdir, <root>/configured, --environment, production], without: [--hiera_config], expect: found}
  - {name: environment-from-puppet-conf, args: [e, --confdir, <root>/configured], without: [--codedir, --environmentpath], expect: found}
  - {name: environment-flag-wins, args: [e, --confdir, <root>/configured, --environment, production],
     without: [--codedir, --environmentpath], expect: found}
  - {name: modules-under-codedir, args: ["ntp::k", --confdir, <root>/configured],
     without: [--codedir, --environmentpath, --basemodulepath], expect: found}
  - {name: strict-from-puppet-conf, args: [undefined, --confdir, <root>/configured, --environment, production], without: [--strict], expect: found}
  - {name: strict-flag-wins, args: [undefined, --confdir, <root>/configured, --environment, production], expect: error}
  - {name: old-section, args: [undefined, --confdir, <root>/old-section], without: [--strict], expect: found}
  - {name: bad-line, args: [undefined, --confdir, <root>/bad-line], without: [--strict], expect: error}
  - {name: bad-section, args: [undefined, --confdir, <root>/bad-section], without: [--strict], expect: error}
  - {name: bad-value, args: [k, --confdir, <root>/bad-value], without: [--strict], expect: error}
