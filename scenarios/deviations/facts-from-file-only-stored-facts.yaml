format: 1
about: Facts stored for the node are read too, and the facts file is laid over them.
deviation: facts-from-file-only
files:
  data/common.yaml: |
    k: "%{facts.rack}/%{facts.hostname}"
  none.yaml: |
    {}
  stored/facts/web01.example.com.yaml: |
    --- !ruby/object:Puppet::Node::Facts
    name: web01.example.com
    values: {rack: r7, hostname: stored}
queries:
  - name: file-over-stored-facts
    args: [k]
    puppet_args: [--yamldir, <root>/stored]
    expect: found
    puppet: {output: '"r7/web01"'}
    ours: {outcome: found, output: '"/web01"'}
  - name: stored-facts-and-an-empty-file
    args: [k, --facts, <root>/none.yaml]
    puppet_args: [--yamldir, <root>/stored]
    expect: found
    puppet: {output: '"r7/stored"'}
    ours: {outcome: error, contains: no facts}
  - name: stored-facts-alone
    args: [k]
    without: [--facts]
    puppet_args: [--yamldir, <root>/stored]
    expect: found
    puppet: {output: '"r7/stored"'}
    ours: {outcome: error, contains: facts}
