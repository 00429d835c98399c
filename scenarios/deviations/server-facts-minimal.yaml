format: 1
about: The members of $server_facts. Only whether one is empty is asked of those that depend on the host.
deviation: server-facts-minimal
files:
  data/common.yaml: |
    version: "%{server_facts.serverversion}"
    env: "%{server_facts.environment}"
    all: "%{server_facts}"
    top: "%{serverversion}"
    name: "%{server_facts.servername}"
queries:
  - {name: version, args: [version], expect: found}
  - {name: env, args: [env], expect: found}
  - {name: top, args: [top], expect: found}
  - name: name-is-empty
    args: [name, --type, 'String[0, 0]']
    expect: error
    puppet: {contains: Found value has wrong type}
    ours: {outcome: found, output: '""'}
  - name: nothing-else
    args: [all, --type, 'String[0, 60]', --render-as, s]
    expect: error
    puppet: {contains: Found value has wrong type}
    ours: {outcome: found, output: '{"serverversion"=>"8.10.0", "environment"=>"production"}'}
