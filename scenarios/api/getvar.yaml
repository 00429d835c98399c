format: 1
about: getvar is get from a variable of the scope, and an undefined variable gives the default.
files:
  facts.yaml: |
    os: {family: Debian, release: {major: "12"}}
    disks: [sda, sdb]
    mounts: {/var/lib.d: 7}
    cores: 4
    _private: p
    Upper: u
queries:
  - {name: fact, call: getvar, expect: found, with: {navigation: cores}}
  - {name: top-scope, call: getvar, expect: found, with: {navigation: "::os.family"}}
  - {name: through-facts, call: getvar, expect: found, with: {navigation: facts.os.release.major}}
  - {name: index, call: getvar, expect: found, with: {navigation: disks.1}}
  - {name: quoted, call: getvar, expect: found, with: {navigation: 'mounts."/var/lib.d"'}}
  - {name: trusted, call: getvar, expect: found, with: {navigation: trusted.authenticated}}
  - {name: environment, call: getvar, expect: found, with: {navigation: environment}}
  - {name: server-fact, call: getvar, expect: found, with: {navigation: server_facts.serverversion}}
  - {name: leading-underscore, call: getvar, expect: found, with: {navigation: _private}}
  - {name: final-dot, call: getvar, expect: found, with: {navigation: cores.}}
  - {name: undefined, call: getvar, expect: found, with: {navigation: nosuch}}
  - {name: undefined-with-default, call: getvar, expect: found, with: {navigation: nosuch.a, default_value: d}}
  - {name: undefined-class, call: getvar, expect: found, with: {navigation: "app::port", default_value: d}}
  - {name: missing-key, call: getvar, expect: found, with: {navigation: os.absent, default_value: d}}
  - {name: bad-step, call: getvar, expect: error, with: {navigation: os.family.x}}
  - {name: bad-step-with-block, call: getvar, expect: found, with: {navigation: disks.first, block: b}}
  - {name: from-a-scalar, call: getvar, expect: error, with: {navigation: cores.x, block: b}}
  - {name: capital-letter, call: getvar, expect: error, with: {navigation: Upper}}
  - {name: dollar, call: getvar, expect: error, with: {navigation: $cores}}
  - {name: hyphen, call: getvar, expect: error, with: {navigation: a-b, default_value: d}}
  - {name: digit, call: getvar, expect: error, with: {navigation: "0"}}
  - {name: empty, call: getvar, expect: error, with: {navigation: ""}}
