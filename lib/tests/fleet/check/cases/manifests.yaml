# Data against the manifests that read it. See cases_test.cpp for the fields. The findings are model-labelled.

- name: misspelt-parameter
  about: Puppet ignores the key, and the default applies.
  files:
    data/common.yaml: |
      web::port: 8080
      web::critcal_load: 20
    manifests/site.pp: |
      include web
    site-modules/web/manifests/init.pp: |
      class web (
        Integer $critical_load = 5,
        Integer $port = 80,
      ) {}
  findings:
    - warning unused-key data/common.yaml:2
  says: ["did you mean 'web::critical_load'?"]

- name: wrong-type-for-parameter
  about: Puppet fails the compile for each.
  files:
    data/common.yaml: |
      web::selinux: "%{facts.os.selinux.enabled}"
      web::port: "8080"
      web::level: verbose
    manifests/site.pp: |
      include web
    site-modules/web/manifests/init.pp: |
      class web (
        Boolean $selinux = false,
        Integer[1, 65535] $port = 80,
        Web::Level $level = info,
      ) {}
    site-modules/web/types/level.pp: |
      type Web::Level = Enum['debug', 'info']
  findings:
    - error wrong-type data/common.yaml:1
    - error wrong-type data/common.yaml:2
    - error wrong-type data/common.yaml:3
  says: ["remove the quotes", "interpolation gives text"]

- name: missing-required-parameter
  about: web01 fails to compile, and web02 does not.
  files:
    data/common.yaml: |
      {}
    data/nodes/web02.example.com.yaml: |
      web::join_user: joiner
    manifests/site.pp: |
      include web
    nodes/web02.example.com.yaml: |
      hostname: web02
      domain: example.com
      fqdn: web02.example.com
      clientcert: web02.example.com
      os: {family: Debian, name: Debian, release: {major: "12"}, selinux: {enabled: false}}
      networking: {ip: 192.0.2.10}
    site-modules/web/manifests/init.pp: |
      class web (
        String $join_user,
      ) {}
  findings:
    - error missing-data site-modules/web/manifests/init.pp:2
  says: ["(1 node: web01.example.com)"]

- name: merge-in-a-manifest
  about: The manifest merges the key, so the lower level counts.
  files:
    data/common.yaml: |
      web::inputs:
        cpu: {}
    data/nodes/web01.example.com.yaml: |
      web::inputs:
        disk: {}
    manifests/site.pp: |
      include web
    site-modules/web/manifests/init.pp: |
      class web {
        notice(lookup('web::inputs', Hash, 'deep'))
      }
  findings: []

- name: variable-from-site-pp
  about: site.pp sets the variables before the class is declared.
  files:
    data/common.yaml: |
      web::port: 80
      web::motd: "100%{percent} up"
    data/roles/web.yaml: |
      web::port: 443
    hiera.yaml: |
      version: 5
      hierarchy:
        - name: Role
          path: "roles/%{::role}.yaml"
        - name: Common
          path: common.yaml
    manifests/site.pp: |
      $role = 'web'
      $percent = '%'
      include web
    site-modules/web/manifests/init.pp: |
      class web (
        Integer $port,
        String $motd,
      ) {}
  findings:
    - warning shadowed data/common.yaml:1

- name: parameter-set-in-a-profile
  about: The declaration passes the parameter, so the data has no effect.
  files:
    data/common.yaml: |
      web::workers: 16
    manifests/site.pp: |
      include profile::web
    site-modules/profile/manifests/web.pp: |
      class profile::web {
        class { 'web': workers => 2 }
      }
    site-modules/web/manifests/init.pp: |
      class web (
        Integer $workers = 1,
      ) {}
  findings:
    - warning overridden-data data/common.yaml:1

- name: unknown-class-in-classes
  about: The list of classes names a defined type.
  files:
    data/common.yaml: |
      classes: [web]
    data/nodes/web01.example.com.yaml: |
      classes: [tuning]
    manifests/site.pp: |
      lookup('classes', Array[String], 'unique').include
    site-modules/tuning/manifests/init.pp: |
      define tuning (
        $value = 1,
      ) {}
    site-modules/web/manifests/init.pp: |
      class web (
        $port = 80,
      ) {}
  findings:
    - error missing-class data/nodes/web01.example.com.yaml:1

- name: module-only-in-the-puppetfile
  about: A module that is not installed is unknown, and its keys are not unused.
  files:
    Puppetfile: |
      mod 'puppetlabs-ntp', '10.1.0'
      mod 'chrony', git: 'https://git.example.com/chrony.git'
    manifests/site.pp: |
      include web
    site-modules/web/manifests/init.pp: |
      class web (Integer $port = 80) {}
    data/common.yaml: |
      web::port: 81
      ntp::servers: [a.example.com]
      chrony::pools: []
  findings: []

- name: keys-of-no-class
  about: A defined type's parameter, a removed class and a misspelt module.
  files:
    manifests/site.pp: "include profile::web"
    site-modules/profile/manifests/web.pp: "class profile::web ($port = 80) {}"
    site-modules/profile/manifests/vhost.pp: "define profile::vhost ($root = '/') {}"
    data/common.yaml: |
      profile::vhost::root: /srv
      profile::ceph::release: reef
      proflie::web::port: 81
      leftover: 1
  findings:
    - warning unused-key data/common.yaml:1
    - warning unused-key data/common.yaml:2
    - warning unused-key data/common.yaml:3
    - warning unused-key data/common.yaml:4
  says: [is a defined type, "there is no class profile::ceph", "did you mean 'profile::web::port'?"]

- name: ways-to-be-read
  about: By a pattern, a dotted key, a template, an interpolation, an anchor, or a module that is named so.
  files:
    Puppetfile: "mod 'someone-limits'"
    manifests/site.pp: |
      notice(lookup("users::${facts['shell']}::home", undef, undef, ''), lookup('racks.a1'), lookup('web::odd-name'))
    site-modules/web/manifests/init.pp: "class web ($url = '') {}"
    site-modules/web/templates/a.erb: "<%= scope.call_function('lookup', ['web::in_template']) %>"
    data/common.yaml: |
      users::alice::home: /home/alice
      racks: {a1: 1}
      web::odd-name: 1
      web::in_template: 1
      base: &base http://
      host: example.com
      web::url: [*base, "%{lookup('host')}"]
      limits: {}
  findings: []

- name: computed-key
  about: Any key may be read, but a slip in a parameter is still one.
  files:
    manifests/site.pp: "notice(lookup(ruby_function()))\ninclude web"
    site-modules/web/manifests/init.pp: "class web ($workers = 1) {}"
    data/common.yaml: "web::anything: 1\nweb::wokrers: 2"
  findings: [warning unused-key data/common.yaml:2]
  says: [could not decide 1 of 2 keys]

- name: wrong-type-after-a-merge
  about: The finding is at the element, in the file that gave it.
  files:
    manifests/site.pp: "notice(lookup('ports', Array[Integer], 'unique'))"
    data/nodes/web01.example.com.yaml: "ports: [80]"
    data/common.yaml: "ports:\n  - 443\n  - ssh"
  findings: [error wrong-type data/common.yaml:3]

- name: conversion-makes-it-fit
  about: The type applies after convert_to.
  files:
    manifests/site.pp: "include web"
    site-modules/web/manifests/init.pp: "class web (Sensitive[String] $a, Sensitive[String] $b) {}"
    data/common.yaml: "lookup_options: {web::a: {convert_to: Sensitive}}\nweb::a: hunter1\nweb::b: hunter2"
  findings: [error wrong-type data/common.yaml:3]
  says: ["set convert_to: Sensitive"]
  hidden: [hunter]

- name: text-for-false-and-undef
  about: An Enum that lists the word means it.
  files:
    manifests/site.pp: "include web"
    site-modules/web/manifests/init.pp: |
      class web ($ssl = true, Optional[String] $proxy = undef, Enum['true', 'false'] $mode = 'true', $name_ = 'x') {}
    data/common.yaml: "web::ssl: 'false'\nweb::proxy: undef\nweb::mode: 'false'\nweb::name_: 'false'"
  findings: [warning quoted-literal data/common.yaml:1, warning quoted-literal data/common.yaml:2]

- name: null-for-a-parameter
  about: It unsets only a parameter whose default is undef.
  files:
    manifests/site.pp: "include web"
    site-modules/web/manifests/init.pp: |
      class web (Optional[String] $proxy = 'squid', Optional[String] $user = undef, Integer $port = 80) {}
    data/common.yaml: "web::proxy: ~\nweb::user: ~\nweb::port: ~"
  findings: [warning null-gives-default data/common.yaml:1, note null-gives-default data/common.yaml:3]

- name: lookup-without-data
  about: Only the lookup that is sure to run is a fault.
  files:
    manifests/site.pp: "notice(lookup('needed'))\nif ruby_function() { notice(lookup('maybe')) }"
    data/common.yaml: "{}"
  findings: [error missing-data manifests/site.pp:1]

- name: missing-data-behind-an-unseen-level
  about: The server may have it.
  files:
    hiera.yaml: "version: 5\nhierarchy:\n- {name: vault, lookup_key: hiera_vault}\n- {name: c, path: common.yaml}"
    manifests/site.pp: "notice(lookup('needed'))"
    data/common.yaml: "helper: 1"
  findings: [note unseen-level hiera.yaml:3]

- name: missing-data-without-facts
  about: No node can have a key that is in no file.
  stand_ins: true
  files:
    manifests/site.pp: "notice(lookup('of_some'))\nnotice(lookup('of_none'))"
    data/nodes/a.yaml: "of_some: 1"
    data/common.yaml: "{}"
  findings: [error missing-data manifests/site.pp:2]

- name: manifest-that-does-not-parse
  about: What it might have declared is unknown.
  files:
    manifests/site.pp: "include web"
    site-modules/web/manifests/init.pp: "class web (\n  $port = = 80,\n) {}"
    data/common.yaml: "web::port: 81"
  findings: [error manifest-syntax site-modules/web/manifests/init.pp:2]

- name: redundant-under-a-manifests-merge
  about: The node's hash adds nothing to the merge, and a class that nobody declares merges the other key.
  files:
    manifests/site.pp: "notice(lookup('users', Hash, 'deep'))"
    site-modules/web/manifests/init.pp: "class web { notice(hiera_array('web::names')) }"
    data/nodes/web01.example.com.yaml: "users: {root: 0}\nweb::names: [a]"
    data/common.yaml: "users: {root: 0, www: 33}\nweb::names: [b]"
  findings: [note redundant data/nodes/web01.example.com.yaml:1]

- name: second-merge-fails
  about: The key is read in two ways, and only one works.
  files:
    manifests/site.pp: "notice(lookup('names', undef, 'unique'), lookup('names', undef, 'hash'))"
    data/nodes/web01.example.com.yaml: "names: [a]"
    data/common.yaml: "names: [b]"
  findings: [error lookup-error data/nodes/web01.example.com.yaml:1]
