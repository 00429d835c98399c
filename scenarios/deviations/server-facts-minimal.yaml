format: 1
about: The members of $server_facts that do not depend on the host.
files:
  data/common.yaml: |
    version: "%{server_facts.serverversion}"
    env: "%{server_facts.environment}"
    top: "%{serverversion}"
queries:
  - {name: version, args: [version], expect: found}
  - {name: env, args: [env], expect: found}
  - {name: top, args: [top], expect: found}
