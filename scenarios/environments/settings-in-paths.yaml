format: 1
about: Puppet expands a setting in a path, but leaves $environment as it is.
files:
  environments/environment/environment.conf: "modulepath = $codedir/by/$environment"
  environments/codedir/environment.conf: "modulepath = $codedir/by/plain"
  environments/basemodulepath/environment.conf: "modulepath = $basemodulepath/../by/plain"
  environments/environmentpath/environment.conf: "modulepath = $environmentpath/../by/plain"
  environments/hiera_config/environment.conf: "modulepath = $hiera_config/../by/plain"
  environments/confdir/environment.conf: "modulepath = $confdir/none"
  environments/vendormoduledir/environment.conf: "modulepath = $vendormoduledir"
  by/plain/ntp/hiera.yaml: "version: 5"
  by/plain/ntp/data/common.yaml: "ntp::k: plain"
  by/environment/ntp/hiera.yaml: "version: 5"
  by/environment/ntp/data/common.yaml: "ntp::k: expanded"
  by/$environment/ntp/hiera.yaml: "version: 5"
  by/$environment/ntp/data/common.yaml: "ntp::k: left alone"
  by/production/ntp/hiera.yaml: "version: 5"
  by/production/ntp/data/common.yaml: "ntp::k: expanded"
  by/$environment/hiera.yaml: "version: 5"
  by/$environment/data/common.yaml: "k: left alone"
  by/production/hiera.yaml: "version: 5"
  by/production/data/common.yaml: "k: expanded"
queries:
  - {name: environment, args: ["ntp::k", --environment, environment], expect: found}
  - {name: codedir, args: ["ntp::k", --environment, codedir], expect: found}
  - {name: basemodulepath, args: ["ntp::k", --environment, basemodulepath], expect: found}
  - {name: environmentpath, args: ["ntp::k", --environment, environmentpath], expect: found}
  - {name: hiera-config, args: ["ntp::k", --environment, hiera_config], expect: found}
  - {name: confdir, args: ["ntp::k", --environment, confdir], expect: miss}
  - {name: vendormoduledir, args: ["ntp::k", --environment, vendormoduledir], expect: miss}
  - {name: environment-in-modulepath, args: ["ntp::k", --modulepath, <root>/by/$environment], expect: found}
  - {name: environment-in-basemodulepath, args: ["ntp::k", --basemodulepath, <root>/by/$environment], expect: found}
  - {name: environment-in-hiera-config, args: [k, --hiera_config, <root>/by/$environment/hiera.yaml], expect: found}
