format: 1
about: Facts stored for the node are read too, and the facts file is laid over them.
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
  - {name: k-yamldir-stored, args: [k, --yamldir, <root>/stored], expect: found}
  - {name: k-yamldir-stored-facts-none, args: [k, --yamldir, <root>/stored, --facts, <root>/none.yaml], expect: found}
