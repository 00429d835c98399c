format: 1
about: "With --compile, a lookup sees the top scope and the classes as the compile leaves them."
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
  environments/settled/manifests/site.pp: |
    $role = 'web'
    lookup('k')
  environments/top/manifests/site.pp: |
    $role = 'web'
  environments/node/manifests/site.pp: |
    node default { $role = 'web' }
  environments/classes/manifests/site.pp: |
    include web
  environments/declared/manifests/site.pp: |
    class { 'web': port => 1 }
  environments/failing/manifests/site.pp: |
    $role = 'web'
    fail('no')
  environments/missing/manifests/site.pp: |
    lookup('absent')
  environments/unmatched/manifests/site.pp: |
    node 'db' { }
  environments/broken/manifests/site.pp: |
    $role = 
  environments/early/manifests/site.pp: |
    lookup('k')
    $role = 'db'
  environments/unknown/manifests/site.pp: |
    $role = 'web'.lstrip
  environments/unrelated/manifests/site.pp: |
    $role = 'web'
    $other = 1.abs
  environments/maybe/manifests/site.pp: |
    if 1.abs == 1 { include web }
  environments/duplicate/manifests/site.pp: |
    notify { ['n', 'n']: }
  environments/instance/manifests/site.pp: |
    define d { include web }
    d { 'a': }
queries:
  - {name: no-manifest, args: [k, --compile, --environment, production, --strict, 'off'], expect: found}
  - {name: top-scope-in-a-path, args: [k, --compile, --environment, top, --strict, 'off'], expect: found}
  - {name: top-scope-in-a-value, args: [text, --compile, --environment, top, --strict, 'off'], expect: found}
  - {name: node-scope-is-gone, args: [k, --compile, --environment, node, --strict, 'off'], expect: found}
  - {name: node-scope-in-a-value, args: [text, --compile, --environment, node, --strict, 'off'], expect: found}
  - {name: class-variable-in-a-path, args: [k, --compile, --environment, classes, --strict, 'off'], expect: found}
  - {name: class-parameter-from-data, args: [port, --compile, --environment, classes, --strict, 'off'], expect: found}
  - {name: class-parameter-from-a-declaration, args: [port, --compile, --environment, declared, --strict, 'off'], expect: found}
  - {name: class-of-an-instance, args: [port, --compile, --environment, instance, --strict, 'off'], expect: found}
  - {name: options-of-the-first-lookup, args: [list, --compile, --environment, early, --strict, 'off'], expect: found}
  - {name: unknown-that-does-not-matter, args: [k, --compile, --environment, unrelated, --strict, 'off'], expect: found}
  - {name: without-the-flag, args: [k, --environment, top, --strict, 'off'], expect: found}
  - {name: miss, args: [absent, --compile, --environment, top, --strict, 'off'], expect: miss}
  - {name: merge, args: [list, --compile, --environment, top, --merge, unique, --strict, 'off'], expect: found}
  - {name: explain, args: [k, --compile, --environment, top, --explain, --render-as, s, --strict, 'off'], expect: found}
  - {name: explain-after-a-lookup, args: [k, --compile, --environment, settled, --explain, --render-as, s, --strict, 'off'], expect: found}
  - {name: explain-after-a-change, args: [list, --compile, --environment, early, --explain, --render-as, s, --strict, 'off'], expect: found}
  - {name: node-scope-when-strict, args: [text, --compile, --environment, node], expect: error}
  - {name: fail, args: [k, --compile, --environment, failing, --strict, 'off'], expect: error}
  - {name: miss-in-the-manifest, args: [k, --compile, --environment, missing, --strict, 'off'], expect: error}
  - {name: no-node-block, args: [k, --compile, --environment, unmatched, --strict, 'off'], expect: error}
  - {name: syntax-error, args: [k, --compile, --environment, broken, --strict, 'off'], expect: error}
  - {name: unknown-variable, args: [k, --compile, --environment, unknown, --strict, 'off'], expect: found,
     deviation: environment-conf-compile-trusted-unsupported, puppet: {output: '"web"'},
     ours: {outcome: error, contains: 'depends on $role, whose value is unknown', status: 2}}
  - {name: class-that-may-be-declared, args: [port, --compile, --environment, maybe, --strict, 'off'], expect: found,
     deviation: environment-conf-compile-trusted-unsupported, puppet: {output: '"8080"'},
     ours: {outcome: error, contains: 'abs() is not evaluated'}}
  - {name: failure-that-is-not-seen, args: [k, --compile, --environment, duplicate, --strict, 'off'], expect: error,
     deviation: environment-conf-compile-trusted-unsupported, puppet: {contains: has already been used},
     ours: {outcome: found, output: '"common"'}}
