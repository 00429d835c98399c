# Slips in data and in hiera.yaml. See cases_test.cpp for the fields. The findings are model-labelled.

- name: undefined-member-in-path
  about: A path names a member that $trusted or $facts lacks, so its level drops out.
  files:
    data/common.yaml: |
      web::port: 80
    data/nodes/web01.example.com.yaml: |
      web::port: 443
    hiera.yaml: |
      version: 5
      hierarchy:
        - name: Node
          path: "nodes/%{trusted.clientcert}.yaml"
        - name: Common
          path: common.yaml
    site-modules/web/data/Debian.yaml: |
      web::package: apache2
    site-modules/web/data/common.yaml: |
      web::package: httpd
    site-modules/web/hiera.yaml: |
      version: 5
      hierarchy:
        - name: OS
          path: "%{facts.osfamily}.yaml"
        - name: Common
          path: common.yaml
  findings:
    - note unreached-file data/nodes/web01.example.com.yaml:1
    - warning missing-member hiera.yaml:4
    - warning legacy-fact site-modules/web/hiera.yaml:4
  says: ["did you mean 'trusted.certname'?"]

- name: legacy-fact-before-upgrade
  about: Puppet 7 agents still send these facts, and Puppet 8 agents will not.
  files:
    data/common.yaml: |
      web::listen: "%{::ipaddress}:80"
    data/os/Debian.yaml: |
      web::package: apache2
    hiera.yaml: |
      version: 5
      hierarchy:
        - name: OS
          path: "os/%{::osfamily}.yaml"
        - name: Common
          path: common.yaml
    nodes/web01.example.com.yaml: |
      hostname: web01
      domain: example.com
      fqdn: web01.example.com
      clientcert: web01.example.com
      os: {family: Debian, name: Debian, release: {major: "12"}, selinux: {enabled: false}}
      networking: {ip: 192.0.2.10}
      osfamily: Debian
      ipaddress: 192.0.2.10
      clientversion: 7.28.0
  findings:
    - warning legacy-fact data/common.yaml:1
    - warning legacy-fact hiera.yaml:4
  says: ["write %{facts.networking.ip}"]

- name: malformed-keys
  about: No class parameter can have any of these names.
  files:
    data/common.yaml: |
      web:port: 8080
      web:::user: www
      ::web::group: www
      Web::shell: /bin/sh
      web::log-level: debug
  findings:
    - warning malformed-key data/common.yaml:1
    - warning malformed-key data/common.yaml:2
    - warning malformed-key data/common.yaml:3
    - warning malformed-key data/common.yaml:4
    - warning malformed-key data/common.yaml:5
  says: ["did you mean 'web::log_level'?"]

- name: lookup-options-slips
  about: Puppet ignores each of these options without a word.
  files:
    data/common.yaml: |
      lookup_options:
        web::a:
          strategy: deep
        web::b: deep
        web::c:
          merge: deep
          knockout_prefix: "--"
        web::d:
          convert: Sensitive
      web::a: {y: 2}
      web::b: {y: 2}
      web::c: {y: 2, z: 3}
      web::d: hunter2
    data/nodes/web01.example.com.yaml: |
      web::a: {x: 1}
      web::b: {x: 1}
      web::c: {x: 1, z: "--"}
  findings:
    - warning ignored-lookup-options data/common.yaml:3
    - warning ignored-lookup-options data/common.yaml:4
    - warning ignored-lookup-options data/common.yaml:7
    - warning ignored-lookup-options data/common.yaml:9
    - warning shadowed data/common.yaml:10
    - warning shadowed data/common.yaml:11
  says: ["did you mean 'convert_to'?"]

- name: dollar-interpolation
  about: None of these is expanded.
  files:
    data/common.yaml: |
      db_host: db.example.com
      web::dsn: "${lookup('db_host')}"
      web::url: "%{lookup('db_host')"
      web::name_: "${facts.os.family}"
  findings:
    - warning unexpanded-interpolation data/common.yaml:2
    - warning unexpanded-interpolation data/common.yaml:3
    - warning unexpanded-interpolation data/common.yaml:4

- name: eyaml-plaintext-left-behind
  about: An edit marker leaves a secret in the clear, and an unclosed block is never decrypted.
  files:
    data/common.yaml: |
      web::password: DEC::PKCS7[hunter2]
      web::token: ENC[PKCS7,MIIBeQYJKoZIhvcNAQcDoIIBajCCAWYCAQAxggEhMIIBHQIBADAFMAACAQAwDQYJKoZIhvcNAQEBBQAEggEApLvJAsj5b8tqTJgpgRfdz0fSGmI7WlOScsveAGV+Zs8dMSFOT9wv6ZCTSiFCOUCEfalc7IQN1C0x+DgG0e/VmRdWFV+XrrAJJLh+rzf0ZhrYy4LVmUGRFisay9IEyFpH/oEgn7vZNjptUitBCYGBVS5xCIYlKGWbGXao6U5tKNOhTK6m3WItnGQONnzJG6wxQFQxelJgCkFZapeMKOyQb8IzWiQtIUsFPbwHCuGmvSJffOECT1O/mTAiVDrIRTxhNgdNrBRz5sewHl3GoUUe6IVheOfv9FlxB0PLYSh8uzEJuv3u4RpaJH67pDawCGHJZQ1ulXAS9k3R0cKZHAwN+jA8BgkqhkiG9w0BBwEwHQYJYIZIAWUDBAEqBBBati/6/uJKh2xQOBCW7c96gBChJADq55j8NPEBj4Hp/fPM
    hiera.yaml: |
      version: 5
      defaults:
        lookup_key: eyaml_lookup_key
        options:
          pkcs7_private_key: keys/private.pem
          pkcs7_public_key: keys/public.pem
      hierarchy:
        - name: Node
          path: "nodes/%{trusted.certname}.yaml"
        - name: Common
          path: common.yaml
  hidden: [hunter2]
  findings:
    - error plaintext-secret data/common.yaml:1
    - error broken-ciphertext data/common.yaml:2

- name: eyaml-in-a-plain-level
  about: yaml_data hands the node the ciphertext.
  files:
    data/common.yaml: |
      web::password: ENC[PKCS7,MIIBeQYJKoZIhvcNAQcDoIIBajCCAWYCAQAxggEhMIIBHQIBADAFMAACAQAwDQYJKoZIhvcNAQEBBQAEggEApLvJAsj5b8tqTJgpgRfdz0fSGmI7WlOScsveAGV+Zs8dMSFOT9wv6ZCTSiFCOUCEfalc7IQN1C0x+DgG0e/VmRdWFV+XrrAJJLh+rzf0ZhrYy4LVmUGRFisay9IEyFpH/oEgn7vZNjptUitBCYGBVS5xCIYlKGWbGXao6U5tKNOhTK6m3WItnGQONnzJG6wxQFQxelJgCkFZapeMKOyQb8IzWiQtIUsFPbwHCuGmvSJffOECT1O/mTAiVDrIRTxhNgdNrBRz5sewHl3GoUUe6IVheOfv9FlxB0PLYSh8uzEJuv3u4RpaJH67pDawCGHJZQ1ulXAS9k3R0cKZHAwN+jA8BgkqhkiG9w0BBwEwHQYJYIZIAWUDBAEqBBBati/6/uJKh2xQOBCW7c96gBChJADq55j8NPEBj4Hp/fPM]
    data/secrets.eyaml: |
      web::token: ENC[PKCS7,MIIBeQYJKoZIhvcNAQcDoIIBajCCAWYCAQAxggEhMIIBHQIBADAFMAACAQAwDQYJKoZIhvcNAQEBBQAEggEAkkQBDWs/6WLny9OMN1qRLQ7udzZhak3CBr1ofB5bg5Neyy7V91RoYKpBf/mVEclaAz+DV3IC5OD88IWNQnD12i8xQ1Si6wIrGT7/xlgsRRJbBMXEYJ+b2J+eE6Wxw+kb9Yoc95IlOFhls4Ro81AMCOW0mXrf5jShBwbKI8LV2h7lbnS98TZ362zLjXgX4LmMapSN6+iOHqBFb59pmfuerO6o53oul7DwmgvSVEslSKm1bgj2GgwNOl1D9kaSf4InS3s84Va42vkHycTyCzQfb79/jiFm7AZRhracipbQjn8lw+iIEX0kdg92r3SwmGRVFEYk0VKZ94Ky1AGr8EyuvDA8BgkqhkiG9w0BBwEwHQYJYIZIAWUDBAEqBBCn+c9VXA9mtmtQB1L3qorTgBBFZmQRob6PCn2844xm+A4n]
    hiera.yaml: |
      version: 5
      hierarchy:
        - name: Secrets
          lookup_key: eyaml_lookup_key
          path: secrets.eyaml
          options:
            pkcs7_private_key: keys/private.pem
            pkcs7_public_key: keys/public.pem
        - name: Common
          path: common.yaml
  findings:
    - error undecrypted-ciphertext data/common.yaml:1

- name: alias-into-a-skipped-backend
  about: The skipped backend may hold the key, so the alias is unknown and not dangling.
  files:
    .hierax.yaml: |
      format: 1
      backends: {"vaultish::read": skip}
    data/common.yaml: |
      web::password: "%{alias('vault_db_password')}"
    hiera.yaml: |
      version: 5
      hierarchy:
        - name: Vault
          lookup_key: "vaultish::read"
        - name: Node
          path: "nodes/%{trusted.certname}.yaml"
        - name: Common
          path: common.yaml
  findings:
    - note unseen-level hiera.yaml:3

- name: module-key-unqualified
  about: Puppet drops a module's key that is outside its namespace.
  files:
    data/common.yaml: |
      {}
    site-modules/backup/data/common.yaml: |
      backup_dir: /srv/backup
    site-modules/backup/hiera.yaml: |
      version: 5
  findings:
    - warning key-outside-module site-modules/backup/data/common.yaml:1

- name: plan-hierarchy
  about: Bolt reads this file.
  files:
    data/common.yaml: |
      web::port: 80
    data/plans.yaml: |
      deploy::batch: 5
    hiera.yaml: |
      version: 5
      hierarchy:
        - name: Node
          path: "nodes/%{trusted.certname}.yaml"
        - name: Common
          path: common.yaml
      plan_hierarchy:
        - name: Plans
          path: plans.yaml
  findings: []

- name: typographic-characters
  about: Curly quotes are part of the value, and no-break spaces do not indent.
  files:
    data/common.yaml: |
      web::days: “7”
      web::limits:
        files: 1024
  findings:
    - warning typographic-character data/common.yaml:1
    - warning typographic-character data/common.yaml:3

- name: look-alikes
  about: Other programs' syntax, and ordinary text.
  files:
    data/common.yaml: |
      web::script: 'cd ${HOME}; echo ${hostname} ${facts} ${x:-1} 100%{'
      web::terraform: '${lookup(var.zones, "a")}'
      web::template: <%= "${facts['os']}" %>
      web::motto: "“Quoted on purpose”"
      web::saying: “Hello”, she said
      web::word: ENC[ode] and DECEMBER[1]
      web::maxClients: 5
      "host:8080": up
      web::escaped: "%{literal('%')}{Referer}i"
      web::fact: "%{facts.os.family} %{trusted.hostname}"
  findings: []

- name: cut-off-ciphertext
  about: The length in the block's own header tells, without the key.
  files:
    hiera.yaml: |
      version: 5
      hierarchy: [{name: c, lookup_key: eyaml_lookup_key, path: common.yaml}]
    data/common.yaml: |
      web::short: ENC[PKCS7,MIIBeQABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhscHR4fICEiIyQlJic=]
      web::lines: |
        ENC[PKCS7,AAAA
        AAAA]
  findings: [error broken-ciphertext data/common.yaml:1, error broken-ciphertext data/common.yaml:2]
  says: [is cut off, has line breaks]

- name: sensitive-in-text
  about: Only alias() keeps such a value.
  files:
    data/common.yaml: |
      lookup_options:
        password: {convert_to: Sensitive}
        later: {convert_to: Deferred}
      password: hunter2
      later: vault
      dsn: "db://%{lookup('password')}@host"
      token: "Bearer %{lookup('later')}"
      same: "%{alias('password')}"
  findings: [error interpolated-sensitive data/common.yaml:6, error interpolated-sensitive data/common.yaml:7]
  hidden: [hunter2]

- name: slips-inside-a-sensitive-value
  about: No rule quotes it, whatever is wrong with it.
  files:
    data/common.yaml: |
      lookup_options: {"^pw": {convert_to: Sensitive}}
      pw1: "a%{Hunter1}"
      pw2: "${lookup('hunter2')}"
      pw3: "%{lookup('hunter3')}"
      pw4: {hunter4: 1, hunter4: 2}
      pw5: "%{facts.hunter5}"
      pw6: "%{hunter6('x')}"
  findings:
    - error lookup-error data/common.yaml:2
    - warning unexpanded-interpolation data/common.yaml:3
    - error dangling-alias data/common.yaml:4
    - error duplicate-key data/common.yaml:5
    - warning missing-member data/common.yaml:6
    - error lookup-error data/common.yaml:7
  hidden: [unter]

- name: misspelt-lookup-options
  about: A pattern needs its ^, and the key its exact name.
  files:
    data/common.yaml: |
      lookup_option: {a: {merge: deep}}
      lookup_options: {"web::.*": {merge: deep}}
  findings: [warning ignored-lookup-options data/common.yaml:1, warning ignored-lookup-options data/common.yaml:2]

- name: misnamed-files
  about: Each is a slip away from what the node asks for, in a module too.
  files:
    hiera.yaml: |
      version: 5
      hierarchy:
        - {name: node, path: "nodes/%{trusted.certname}.yaml"}
        - {name: os, paths: ["os/%{facts.os.family}.yaml", "release/%{facts.os.release.major}.yaml"]}
    data/nodes/web01.example.com: "a: 1"
    data/os/debian.yaml: "a: 1"
    data/release/12.yml: "a: 1"
    site-modules/web/hiera.yaml: |
      version: 5
      hierarchy: [{name: os, paths: ["%{facts.os.family}.yaml", common.yaml]}]
    site-modules/web/data/common.yaml: "web::a: 1"
    site-modules/web/data/debian.yaml: "web::a: 2"
    site-modules/web/data/RedHat.yaml: "web::a: 3"
  findings:
    - warning unreached-file data/nodes/web01.example.com:1
    - warning unreached-file data/os/debian.yaml:1
    - warning unreached-file data/release/12.yml:1
    - warning unreached-file site-modules/web/data/debian.yaml:1
  says: [rename it to data/os/Debian.yaml]

- name: member-in-several-paths
  about: A slip is reported at each path, and an optional level once.
  files:
    hiera.yaml: |
      version: 5
      hierarchy:
        - {name: a, path: "a/%{facts.os.famliy}.yaml"}
        - {name: b, path: "b/%{facts.os.famliy}.yaml"}
        - {name: c, path: "c/%{facts.cloud.provider}.yaml"}
        - {name: d, path: "d/%{facts.cloud.provider}.yaml"}
        - {name: common, path: common.yaml}
    data/common.yaml: "a: 1"
  findings: [warning missing-member hiera.yaml:3, warning missing-member hiera.yaml:4, note missing-member hiera.yaml:5]
