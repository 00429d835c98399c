# What a check may and may not say when it cannot see everything. The findings are model-labelled.

- name: level-that-drops-out
  about: On the server the role's file lies between the two, so the node's own value is needed.
  files:
    hiera.yaml: |
      version: 5
      hierarchy:
        - {name: node, path: "nodes/%{trusted.certname}.yaml"}
        - {name: role, path: "roles/%{::server_role}.yaml"}
        - {name: common, path: common.yaml}
    data/nodes/web01.example.com.yaml: "firewall: true\nport: 1"
    data/roles/web.yaml: "firewall: false"
    data/common.yaml: "firewall: true\nport: 2\nurl: \"%{lookup('of_role')}\""
  findings: [note undefined-path-variable hiera.yaml:4]

- name: unknown-backend-between
  about: Only a repeat that no unseen level lies inside is redundant.
  files:
    hiera.yaml: |
      version: 5
      hierarchy:
        - {name: node, path: "nodes/%{trusted.certname}.yaml"}
        - {name: vault, lookup_key: hiera_vault}
        - {name: os, path: "%{facts.os.family}.yaml"}
        - {name: common, path: common.yaml}
    data/nodes/web01.example.com.yaml: "firewall: true"
    data/Debian.yaml: "shell: sh"
    data/common.yaml: "firewall: true\nshell: sh\nlookup_options: {vaulted: {convert_to: Sensitive}}"
  findings: [note redundant data/Debian.yaml:1, note unseen-level hiera.yaml:4]

- name: made-up-private-data
  about: The overlay's dummy is not what the server has, so it shadows nothing.
  files:
    .hierax.yaml: "format: 1\noverlays: {/srv/private-made-up: ci}"
    hiera.yaml: |
      version: 5
      hierarchy:
        - {name: private, datadir: /srv/private-made-up, path: common.yaml}
        - {name: common, path: common.yaml}
    ci/common.yaml: "pw: dummy"
    data/common.yaml: "pw: real\nother: \"%{alias('private_only')}\""
  findings: [note unseen-level hiera.yaml:3]

- name: new-host
  about: A host that is not built yet fails no gate, and would take the common value.
  files:
    data/common.yaml: "port: 80"
    data/nodes/web01.example.com.yaml: "port: 81"
    data/nodes/web02.example.com.yaml: "name: two"
  findings: [note unreached-file data/nodes/web02.example.com.yaml:1]

- name: new-host-with-a-broken-file
  about: A stand-in reads it.
  files:
    data/common.yaml: "port: 80"
    data/nodes/web02.example.com.yaml: "a: 1\nb: }"
  findings: [note unreached-file data/nodes/web02.example.com.yaml:1, error lookup-error data/nodes/web02.example.com.yaml:2]
  says: [stand-in for data/nodes/web02.example.com.yaml]

- name: file-of-another-hierarchy
  about: The tests' hiera.yaml reads one of the two.
  files:
    data/common.yaml: "port: 80"
    data/rspec/web.yaml: "port: 1"
    data/old/web.yaml: "port: 2"
    spec/hiera.yaml: "version: 5\nhierarchy: [{name: t, datadir: ../data, path: 'rspec/%{test}.yaml'}]"
  findings: [warning unreached-file data/old/web.yaml:1]

- name: variables-of-the-server
  about: Only a near miss, or a name that no variable can have, is a fault.
  files:
    data/common.yaml: |
      a: "%{::root_pw}"
      b: "%{::hostnmae}"
      c: "%{fact.os.family}"
      d: "%{Referer}i"
      e: "%{facts.os.famliy}"
      f: "%{trusted.extensions.pp_role}"
  findings:
    - note undefined-variable data/common.yaml:1
    - error lookup-error data/common.yaml:2
    - error lookup-error data/common.yaml:3
    - error lookup-error data/common.yaml:4
    - warning missing-member data/common.yaml:5
  says: ["did you mean 'hostname'?", "did you mean 'facts.os.family'?"]

- name: severity-of-the-settings
  about: It holds for what is only suspected too.
  files:
    .hierax.yaml: "format: 1\ncheck: {rules: {undefined-variable: error}}"
    data/common.yaml: 'a: "%{::root_pw}"'
  findings: [error undefined-variable data/common.yaml:1]

- name: fact-that-only-other-nodes-have
  about: Facts files often hold the variables of a classifier too, so the server may still give it.
  files:
    nodes/web02.example.com.yaml: "rack: a1"
    data/common.yaml: 'a: "%{::rack}"'
  findings: [note undefined-variable data/common.yaml:1]
  says: ["(1 node: web01.example.com)"]

- name: misspelt-backend
  about: The server may have a backend that we lack, but not this one.
  files:
    hiera.yaml: "version: 5\nhierarchy:\n- {name: a, data_hash: yaml_dta, path: a.yaml}\n- {name: c, path: common.yaml}"
    data/common.yaml: "a: 1"
  findings: [error lookup-error hiera.yaml:3]
  says: ["did you mean 'yaml_data'?"]

- name: without-facts
  about: Stand-ins prove what holds for any node, and nothing that depends on which nodes there are.
  stand_ins: true
  files:
    hiera.yaml: |
      version: 5
      hierarchy:
        - {name: node, path: "nodes/%{trusted.cetrname}.yaml"}
        - {name: role, path: "roles/%{::role}.yaml"}
        - {name: os, path: "os/%{facts.os.famly}.yaml"}
        - {name: common, path: common.yaml}
    data/roles/db.yaml: "port: 80\ndb_host: db"
    data/roles/web.yml: "port: 443"
    data/common.yaml: |
      port: 80
      fine: "%{lookup('db_host')} %{::root_pw} %{facts.custom.rack}"
      lost: "%{lookup('db_hots')}"
      bad: "x%{alias('port')}"
  findings:
    - error dangling-alias data/common.yaml:3
    - error lookup-error data/common.yaml:4
    - warning unreached-file data/roles/web.yml:1
    - warning missing-member hiera.yaml:3
    - warning missing-member hiera.yaml:5
  says: ["did you mean 'db_host'?", stand-ins were made up, 2 stand-ins.]

- name: module-level-that-drops-out
  about: On the server, the module's tier may have another default.
  files:
    data/common.yaml: "web::port: 80"
    site-modules/web/hiera.yaml: "version: 5\nhierarchy: [{name: m, paths: ['%{::tier}.yaml', common.yaml]}]"
    site-modules/web/data/common.yaml: "web::port: 80"
  findings: [note undefined-path-variable site-modules/web/hiera.yaml:2]

- name: backend-that-finds-its-own-files
  about: It may well add the extension itself.
  files:
    hiera.yaml: "version: 5\nhierarchy:\n- {name: c, lookup_key: 'site::expand', path: common}"
    data/common.yaml: "a: 1"
    data/common/web.yaml: "b: 1"
  findings: [note unseen-level hiera.yaml:3]
