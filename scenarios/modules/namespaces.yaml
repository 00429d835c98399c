format: 1
about: A module gives only keys in its own namespace, and only after the other layers.
files:
  data/common.yaml: "{ntp::overridden: global, ntp::list: [global], site_name: here, calls_module: \"%{lookup('ntp::port')}\"}"
  modules/ntp/hiera.yaml: "{version: 5, hierarchy: [{name: os, path: '%{facts.os.family}.yaml'}, {name: all, path: common.yaml}]}"
  modules/ntp/data/Debian.yaml: "{ntp::package: ntpsec, ntp::list: [debian]}"
  modules/ntp/data/common.yaml: |
    ntp::port: 123
    ntp::package: ntp
    ntp::overridden: module
    ntp::list: [module]
    ntp::server::deep: {a: 1}
    ntp::up: "%{lookup('site_name')}"
    ntp::across: "%{alias('ssh::port')}"
    ntp::stray: "<%{lookup('unqualified')}>"
    ntp::module_name: "<%{module_name}>"
    ntp: bare
    unqualified: 1
    ssh::stolen: 1
  modules/ssh/hiera.yaml: "version: 5"
  modules/ssh/data/common.yaml: "ssh::port: 22"
  modules/no_config/data/common.yaml: "no_config::k: 1"
  modules/Upper/hiera.yaml: "version: 5"
  modules/Upper/data/common.yaml: "Upper::k: 1"
  modules/with-dash/hiera.yaml: "version: 5"
  modules/with-dash/data/common.yaml: "with-dash::k: 1"
  modules/broken/hiera.yaml: "{version: 5, extra: 1}"
  modules/old/hiera.yaml: "{hierarchy: common}"
  modules/ruby/hiera.yaml: "{version: 5, hierarchy: [{name: a, hiera3_backend: eyaml}]}"
queries:
  - {name: ntp-port, args: ["ntp::port"], expect: found}
  - {name: ntp-package, args: ["ntp::package"], expect: found}
  - {name: ntp-overridden, args: ["ntp::overridden"], expect: found}
  - {name: ntp-server-deep-a, args: ["ntp::server::deep.a"], expect: found}
  - {name: ntp-up, args: ["ntp::up"], expect: found}
  - {name: ntp-across, args: ["ntp::across"], expect: found}
  - {name: ntp-stray, args: ["ntp::stray"], expect: found}
  - {name: ntp-module-name, args: ["ntp::module_name"], expect: found}
  - {name: calls-module, args: [calls_module], expect: found}
  - {name: ntp, args: [ntp], expect: miss}
  - {name: unqualified, args: [unqualified], expect: miss}
  - {name: ssh-stolen, args: ["ssh::stolen"], expect: miss}
  - {name: no-config-k, args: ["no_config::k"], expect: miss}
  - {name: Upper-k, args: ["Upper::k"], expect: miss}
  - {name: with-dash-k, args: ["with-dash::k"], expect: miss}
  - {name: absent-k, args: ["absent::k"], expect: miss}
  - {name: broken-k, args: ["broken::k"], expect: error}
  - {name: old-k, args: ["old::k"], expect: error}
  - {name: ruby-k, args: ["ruby::k"], expect: error}
  - {name: leading-colons, args: ["::ntp::port"], expect: miss}
  - {name: merged, args: ["ntp::list", --merge, unique], expect: found}
  - {name: version3-under-warning, args: ["old::k", --strict, warning], expect: miss}
