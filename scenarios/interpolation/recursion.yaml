format: 1
about: A key may not lead back to itself, but two paths may lead to one key.
files:
  data/os/Debian.yaml: |
    extended: "%{lookup('extended')} and more"
  data/common.yaml: |
    extended: base
    self: "%{lookup('self')}"
    ping: "%{alias('pong')}"
    pong: ["%{hiera('ping')}"]
    sibling: {a: 1, b: "%{lookup('sibling.a')}"}
    leaf: x
    left: "%{lookup('leaf')}"
    diamond: "%{lookup('left')}%{lookup('leaf')}%{lookup('left')}"
    hostname: "%{hostname}"
    domain: "%{lookup('hostname')}.%{scope('domain')}"
queries:
  - {name: self, args: [self], expect: error}
  - {name: ping, args: [ping], expect: error}
  - {name: pong, args: [pong], expect: error}
  - {name: sibling, args: [sibling], expect: error}
  - {name: sibling-a, args: [sibling.a], expect: error}
  - {name: extended, args: [extended], expect: error}
  - {name: diamond, args: [diamond], expect: found}
  - {name: hostname, args: [hostname], expect: found}
  - {name: domain, args: [domain], expect: found}
