format: 1
about: The module path comes from the flag, else from environment.conf, else from the defaults.
files:
  modules/ntp/hiera.yaml: "version: 5"
  modules/ntp/data/common.yaml: "{ntp::k: base, ntp::only_base: 1}"
  flagged/ntp/hiera.yaml: "version: 5"
  flagged/ntp/data/common.yaml: "ntp::k: flag"
  environments/own/modules/ntp/hiera.yaml: "version: 5"
  environments/own/modules/ntp/data/common.yaml: "ntp::k: own"
  environments/site/environment.conf: |
    # Local modules first.
    modulepath = site-modules:modules:$basemodulepath
    config_version = '/bin/echo $environmentpath $environment'
  environments/site/site-modules/ntp/hiera.yaml: "version: 5"
  environments/site/site-modules/ntp/data/common.yaml: "ntp::k: site"
  environments/no_base/environment.conf: "modulepath = modules"
  environments/base/environment.conf: "modulepath=none:${basemodulepath}"
  environments/attributes/environment.conf: "modulepath = ../../flagged {owner = root, mode = 755}"
  environments/colour/environment.conf: "manifest = site.pp {colour = red}"
  environments/version/environment.conf: "config_version = /bin/false"
  environments/quoted/environment.conf: 'modulepath = "../../flagged"'
  environments/windows/environment.conf: "modulepath = ../../flagged\r\n\r\n"
  environments/marked/environment.conf: "\uFEFFmodulepath = ../../flagged\n"
  environments/setting/environment.conf: "modulepath = $codedir/flagged"
  environments/unknown/environment.conf: "modulepath = $nothing/flagged"
  environments/glob/environment.conf: "modulepath = ../../flag*"
  environments/blank/environment.conf: "modulepath ="
  environments/other/environment.conf: "manifest = site.pp"
  environments/main/environment.conf: "[main]\nmodulepath = ../../flagged\n"
  environments/section/environment.conf: "[agent]\nmodulepath = ../../flagged\n"
  environments/twice/environment.conf: "modulepath = ../../flagged\nmodulepath = none\n"
  environments/broken/environment.conf: "modulepath site"
queries:
  - {name: base, args: ["ntp::k"], expect: found}
  - {name: flag, args: ["ntp::k", --modulepath, <root>/flagged], expect: found}
  - {name: flag-with-two-folders, args: ["ntp::k", --modulepath, "<root>/none:<root>/flagged"], expect: found}
  - {name: own-modules, args: ["ntp::k", --environment, own], expect: found}
  - {name: first-module-hides-the-rest, args: ["ntp::only_base", --environment, own], expect: miss}
  - {name: flag-beats-own-modules, args: ["ntp::k", --environment, own, --modulepath, <root>/flagged], expect: found}
  - {name: conf, args: ["ntp::k", --environment, site], expect: found,
     oracles: {jruby: {no_answer: Outside Puppet Server it cannot run config_version.}}}
  - {name: flag-beats-conf, args: ["ntp::k", --environment, site, --modulepath, <root>/flagged], expect: found,
     oracles: {jruby: {no_answer: Outside Puppet Server it cannot run config_version.}}}
  - {name: conf-without-base, args: ["ntp::k", --environment, no_base], expect: miss}
  - {name: braced-setting, args: ["ntp::k", --environment, base], expect: error}
  - {name: file-attributes, args: ["ntp::k", --environment, attributes], expect: found}
  - {name: unknown-file-attribute, args: ["ntp::k", --environment, colour], expect: error}
  - {name: failing-config-version, args: ["ntp::k", --environment, version], expect: error, deviation: config-version-not-run, puppet: {contains: Execution of config_version}, ours: {outcome: found, contains: base},
     oracles: {jruby: {no_answer: Outside Puppet Server it cannot run config_version.}}}
  - {name: quoted, args: ["ntp::k", --environment, quoted], expect: found}
  - {name: windows-line-ends, args: ["ntp::k", --environment, windows], expect: found}
  - {name: byte-order-mark, args: ["ntp::k", --environment, marked], expect: error}
  - {name: setting, args: ["ntp::k", --environment, setting], expect: found}
  - {name: unknown-setting, args: ["ntp::k", --environment, unknown], expect: error}
  - {name: glob, args: ["ntp::k", --environment, glob], expect: found}
  - {name: blank, args: ["ntp::k", --environment, blank], expect: miss}
  - {name: other-setting, args: ["ntp::k", --environment, other], expect: found}
  - {name: main-section, args: ["ntp::k", --environment, main], expect: found}
  - {name: other-section, args: ["ntp::k", --environment, section], expect: found}
  - {name: set-twice, args: ["ntp::k", --environment, twice], expect: found}
  - {name: malformed-line, args: ["ntp::k", --environment, broken], expect: error}
