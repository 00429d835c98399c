format: 1
about: Puppet warns of what environment.conf holds in vain, and of the data providers of Puppet 4.
files:
  data/common.yaml: "k: v\n"
  environments/section/environment.conf: "[agent]\nmodulepath = elsewhere\n"
  environments/setting/environment.conf: "[main]\ncolour = red\n"
  environments/valid/environment.conf: "environment_timeout = 0\nstatic_catalogs = true\nrich_data = true\nmanifest = site.pp\n"
  environments/provider/environment.conf: "environment_data_provider = none\n"
  environments/overridden/environment.conf: "environment_data_provider = function\n"
  environments/overridden/hiera.yaml: "version: 5\n"
  modules/old/metadata.json: |
    {"name": "a-old", "version": "1.0.0", "source": "s", "author": "a", "license": "l", "dependencies": [], "data_provider": "hiera"}
  modules/old/data/common.yaml: "old::k: v\n"
queries:
  - {name: section, args: [k, --environment, section], expect: found}
  - {name: setting, args: [k, --environment, setting], expect: found}
  - {name: setting-under-strict-off, args: [k, --environment, setting, --strict, "off"], expect: found}
  - {name: setting-and-a-reserved-key, args: [lookup_options, --environment, setting], expect: miss}
  - {name: valid, args: [k, --environment, valid], expect: found}
  - {name: provider, args: [k, --environment, provider], expect: found}
  - {name: provider-under-strict-off, args: [k, --environment, provider, --strict, "off"], expect: found}
  - {name: provider-beside-version-5, args: [k, --environment, overridden], expect: found}
  - {name: module-provider, args: ["old::k"], expect: found}
  - {name: module-provider-under-strict-off, args: ["old::k", --strict, "off"], expect: found}
  - {name: module-not-asked, args: [k], expect: found}
