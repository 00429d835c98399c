format: 1
about: "Each lookup of a compile sees the hierarchy that the variables of its moment give."
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: class, path: "tier/%{web::tier}.yaml"}
      - {name: any scope, path: "role/%{role}.yaml"}
      - {name: top scope, path: "site/%{::site}.yaml"}
      - {name: member, path: "role/%{settings_of.role}.yaml"}
      - {name: mapped, mapped_paths: [groups, group, "role/%{group}.yaml"]}
      - {name: common, path: common.yaml}
  data/common.yaml: |
    k: common
    list: [common]
    app::k: common
    text: "%{role}"
    port: "%{web::port}"
    web::port: 8080
    chosen: db
  data/tier/gold.yaml: |
    k: gold
    app::k: gold
  data/role/web.yaml: |
    k: web
    list: [web]
    app::k: web
  data/role/db.yaml: |
    k: db
    list: [db]
    app::k: db
    lookup_options: {list: {merge: unique}}
  data/site/ams.yaml: |
    k: ams
  modules/web/manifests/init.pp: |
    class web ($port = 80) { $tier = 'gold' }
  modules/app/manifests/init.pp: |
    class app ($k) { }
queries:
  - name: unset
    expect: found
    compile: |
      lookup('k')
  - name: top-scope
    expect: found
    compile: |
      $role = 'web'
      lookup('k')
  - name: before-and-after
    expect: found
    compile: |
      lookup('k')
      $role = 'web'
      lookup('k')
  - name: from-the-host-name
    expect: found
    compile: |
      $role = regsubst($trusted['hostname'], '\d+$', '')
      include app
  - name: from-the-data
    expect: found
    compile: |
      $role = lookup('chosen')
      include app
  - name: node-scope
    expect: found
    compile: |
      node default { $role = 'db' include app }
  - name: node-scope-is-not-the-top
    expect: found
    compile: |
      node default { $site = 'ams' lookup('k') }
  - name: top-scope-from-a-node
    expect: found
    compile: |
      $site = 'ams'
      node default { $site = 'other' lookup('k') }
  - name: local-of-a-class
    expect: found
    compile: |
      class c { $role = 'web' lookup('k') }
      include c
      lookup('k')
  - name: local-does-not-reach-a-parameter
    expect: found
    compile: |
      class c { $role = 'web' include app }
      include c
  - name: parameter-of-a-class
    expect: found
    compile: |
      class c ($role = 'db') { lookup('k') }
      include c
  - name: inherited-variable
    expect: found
    compile: |
      class p { $role = 'web' }
      class c inherits p { lookup('k') }
      include c
  - name: lambda
    expect: found
    compile: |
      ['web', 'db', 'none'].each |$role| { lookup('k') }
  - name: instance
    expect: found
    compile: |
      define d ($role) { lookup('k') }
      d { 'a': role => 'web'; 'b': role => 'db' }
  - name: class-variable
    expect: found
    compile: |
      include web
      include app
  - name: class-variable-too-late
    expect: found
    compile: |
      include app
      include web
      lookup('k')
  - name: member-of-a-hash
    expect: found
    compile: |
      $settings_of = {'role' => 'db'}
      lookup('k')
  - name: mapped-paths
    expect: found
    compile: |
      $groups = ['db', 'web']
      lookup('list', Array, 'unique')
  - name: undef
    expect: found
    compile: |
      $role = undef
      lookup('k')
      lookup('text')
  - name: options-of-the-first-lookup
    expect: found
    compile: |
      $role = 'db'
      lookup('list')
  - name: options-are-read-once
    expect: found
    compile: |
      lookup('k')
      $role = 'db'
      lookup('list')
  - name: value-with-a-class-variable
    expect: found
    compile: |
      include web
      lookup('port')
  - name: value-with-an-unset-variable
    expect: error
    compile: |
      lookup('text')
  - name: unset-variable-when-not-strict
    expect: found
    args: [--strict, 'off']
    compile: |
      lookup('text')
  - name: unknown-variable
    expect: found
    unknowns: true
    compile: |
      $role = 'web'.lstrip
      lookup('k')
      include app
  - name: variable-that-may-be-set
    expect: found
    unknowns: true
    compile: |
      if 1.abs == 1 { $role = 'web' }
      lookup('k')
  - name: class-that-may-be-declared
    expect: found
    unknowns: true
    compile: |
      if 1.abs == 1 { include web }
      lookup('k')
  - name: unknown-in-a-mapped-path
    expect: found
    unknowns: true
    compile: |
      $groups = ['db'.lstrip]
      lookup('k')
