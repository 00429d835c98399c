format: 1
about: mapped_paths over facts.NAME when the fact is an array, a string, empty and absent.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: teams, mapped_paths: [facts.teams, team, "teams/%{team}.yaml"]}
      - {name: common, path: common.yaml}
  facts.yaml: |
    hostname: web01
    domain: example.com
    fqdn: web01.example.com
    clientcert: web01.example.com
    os: {family: Debian}
    teams: [red, gone, blue]
  string.yaml: |
    hostname: web01
    domain: example.com
    fqdn: web01.example.com
    clientcert: web01.example.com
    os: {family: Debian}
    teams: blue
  empty.yaml: |
    hostname: web01
    domain: example.com
    fqdn: web01.example.com
    clientcert: web01.example.com
    os: {family: Debian}
    teams: []
  absent.yaml: |
    hostname: web01
    domain: example.com
    fqdn: web01.example.com
    clientcert: web01.example.com
    os: {family: Debian}
  data/teams/red.yaml: |
    admins: [ann]
  data/teams/blue.yaml: |
    admins: [bob]
  data/common.yaml: |
    admins: [root]
queries:
  - {name: admins-merge-unique, args: [admins, --merge, unique], expect: found}
  - {name: admins-merge-unique-facts-string, args: [admins, --merge, unique, --facts, <root>/string.yaml], expect: found}
  - {name: admins-merge-unique-facts-empty, args: [admins, --merge, unique, --facts, <root>/empty.yaml], expect: found}
  - {name: admins-merge-unique-facts-absent, args: [admins, --merge, unique, --facts, <root>/absent.yaml], expect: found}
