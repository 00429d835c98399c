format: 1
about: "Mistakes that a check of the data must find or leave alone, each in an environment of its own."
files:
  facts.yaml: |
    hostname: web01
    domain: example.com
    fqdn: web01.example.com
    clientcert: web01.example.com
    os: {family: Debian, selinux: {enabled: false}}
  environments/misspelt_parameter/hiera.yaml: |
    version: 5
    hierarchy: [{name: all, paths: ["nodes/%{trusted.certname}.yaml", common.yaml]}]
  environments/misspelt_parameter/data/common.yaml: |
    web::port: 8080
    web::critcal_load: 20
  environments/misspelt_parameter/manifests/site.pp: |
    include web
  environments/misspelt_parameter/modules/web/manifests/init.pp: |
    class web (
      Integer $critical_load = 5,
      Integer $port = 80,
    ) {}
  environments/wrong_type_for_parameter/hiera.yaml: |
    version: 5
    hierarchy: [{name: all, paths: ["nodes/%{trusted.certname}.yaml", common.yaml]}]
  environments/wrong_type_for_parameter/data/common.yaml: |
    web::selinux: "%{facts.os.selinux.enabled}"
    web::port: "8080"
    web::level: verbose
  environments/wrong_type_for_parameter/manifests/site.pp: |
    include web
  environments/wrong_type_for_parameter/modules/web/manifests/init.pp: |
    class web (
      Boolean $selinux = false,
      Integer[1, 65535] $port = 80,
      Web::Level $level = info,
    ) {}
  environments/wrong_type_for_parameter/modules/web/types/level.pp: |
    type Web::Level = Enum['debug', 'info']
  environments/missing_required_parameter/hiera.yaml: |
    version: 5
    hierarchy: [{name: all, paths: ["nodes/%{trusted.certname}.yaml", common.yaml]}]
  environments/missing_required_parameter/data/common.yaml: |
    {}
  environments/missing_required_parameter/data/nodes/web02.example.com.yaml: |
    web::join_user: joiner
  environments/missing_required_parameter/manifests/site.pp: |
    include web
  environments/missing_required_parameter/modules/web/manifests/init.pp: |
    class web (
      String $join_user,
    ) {}
  environments/merge_in_a_manifest/hiera.yaml: |
    version: 5
    hierarchy: [{name: all, paths: ["nodes/%{trusted.certname}.yaml", common.yaml]}]
  environments/merge_in_a_manifest/data/common.yaml: |
    web::inputs:
      cpu: {}
  environments/merge_in_a_manifest/data/nodes/web01.example.com.yaml: |
    web::inputs:
      disk: {}
  environments/merge_in_a_manifest/manifests/site.pp: |
    include web
  environments/merge_in_a_manifest/modules/web/manifests/init.pp: |
    class web {
      notice(lookup('web::inputs', Hash, 'deep'))
    }
  environments/variable_from_site_pp/hiera.yaml: |
    version: 5
    hierarchy:
      - name: Role
        path: "roles/%{::role}.yaml"
      - name: Common
        path: common.yaml
  environments/variable_from_site_pp/data/common.yaml: |
    web::port: 80
    web::motd: "100%{percent} up"
  environments/variable_from_site_pp/data/roles/web.yaml: |
    web::port: 443
  environments/variable_from_site_pp/manifests/site.pp: |
    $role = 'web'
    $percent = '%'
    include web
  environments/variable_from_site_pp/modules/web/manifests/init.pp: |
    class web (
      Integer $port,
      String $motd,
    ) {}
  environments/parameter_set_in_a_profile/hiera.yaml: |
    version: 5
    hierarchy: [{name: all, paths: ["nodes/%{trusted.certname}.yaml", common.yaml]}]
  environments/parameter_set_in_a_profile/data/common.yaml: |
    web::workers: 16
  environments/parameter_set_in_a_profile/manifests/site.pp: |
    include profile::web
  environments/parameter_set_in_a_profile/modules/profile/manifests/web.pp: |
    class profile::web {
      class { 'web': workers => 2 }
    }
  environments/parameter_set_in_a_profile/modules/web/manifests/init.pp: |
    class web (
      Integer $workers = 1,
    ) {}
  environments/unknown_class_in_classes/hiera.yaml: |
    version: 5
    hierarchy: [{name: all, paths: ["nodes/%{trusted.certname}.yaml", common.yaml]}]
  environments/unknown_class_in_classes/data/common.yaml: |
    classes: [web]
  environments/unknown_class_in_classes/data/nodes/web01.example.com.yaml: |
    classes: [tuning]
  environments/unknown_class_in_classes/manifests/site.pp: |
    lookup('classes', Array[String], 'unique').include
  environments/unknown_class_in_classes/modules/tuning/manifests/init.pp: |
    define tuning (
      $value = 1,
    ) {}
  environments/unknown_class_in_classes/modules/web/manifests/init.pp: |
    class web (
      $port = 80,
    ) {}
  environments/module_only_in_the_puppetfile/hiera.yaml: |
    version: 5
    hierarchy: [{name: all, paths: ["nodes/%{trusted.certname}.yaml", common.yaml]}]
  environments/module_only_in_the_puppetfile/Puppetfile: |
    mod 'puppetlabs-ntp', '10.1.0'
    mod 'chrony', git: 'https://git.example.com/chrony.git'
  environments/module_only_in_the_puppetfile/manifests/site.pp: |
    include web
  environments/module_only_in_the_puppetfile/modules/web/manifests/init.pp: |
    class web (Integer $port = 80) {}
  environments/module_only_in_the_puppetfile/data/common.yaml: |
    web::port: 81
    ntp::servers: [a.example.com]
    chrony::pools: []
  web02.yaml: |
    hostname: web02
    domain: example.com
    fqdn: web02.example.com
    clientcert: web02.example.com
    os: {family: Debian, selinux: {enabled: false}}
queries:
  - name: misspelt-parameter
    expect: found
    args: [--environment, misspelt_parameter]
    compile: true
  - name: wrong-type-for-parameter
    expect: error
    args: [--environment, wrong_type_for_parameter]
    compile: true
  - name: missing-required-parameter
    expect: error
    args: [--environment, missing_required_parameter]
    compile: true
  - name: merge-in-a-manifest
    expect: found
    args: [--environment, merge_in_a_manifest]
    compile: true
  - name: variable-from-site-pp
    expect: found
    args: [--environment, variable_from_site_pp]
    compile: true
  - name: parameter-set-in-a-profile
    expect: found
    args: [--environment, parameter_set_in_a_profile]
    compile: true
  - name: unknown-class-in-classes
    expect: error
    args: [--environment, unknown_class_in_classes]
    compile: true
  - name: module-only-in-the-puppetfile
    expect: found
    args: [--environment, module_only_in_the_puppetfile]
    compile: true
  - name: required-parameter-of-another-node
    expect: found
    args: [--environment, missing_required_parameter, --node, web02.example.com, --facts, <root>/web02.yaml]
    compile: true
