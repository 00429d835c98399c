format: 1
about: Each node gets every key of its levels, in all layers and formats, and no key of another node's levels.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: node, path: "nodes/%{trusted.certname}.yaml"}
      - {name: role, path: "roles/%{facts.role}.json", data_hash: json_data}
      - {name: parts, glob: "parts/*.conf", data_hash: hocon_data}
      - {name: common, path: common.yaml}
  nodes/web01.yaml: "role: web\n"
  nodes/db01.json: '{"role": "db", "rack": "r7"}'
  nodes/README.md: Not a node.
  data/nodes/web01.yaml: |
    packages: [nginx]
    only_web01: true
  data/roles/db.json: '{"packages": ["postgresql"], "limits": {"files": 4096}}'
  data/parts/motd.conf: "motd = welcome\n"
  data/common.yaml: |
    lookup_options:
      packages: {merge: unique}
    packages: [vim]
    limits: {procs: 64}
    nothing: ~
    db1.example.com: a key with dots
    "it's": a key with a quote
    größe: another script
    7: a key that no name can reach
    where: "%{rack}"
  environments/production/hiera.yaml: "version: 5\n"
  environments/production/data/common.yaml: "from_environment: 1.0\n"
  modules/ntp/hiera.yaml: |
    version: 5
    default_hierarchy:
      - {name: defaults, path: defaults.yaml}
  modules/ntp/data/common.yaml: |
    ntp::servers: [a]
    outside_the_namespace: dropped
  modules/ntp/data/defaults.yaml: "ntp::burst: false\n"
queries:
  - {name: all, every_key: nodes, failing: ["where"], expect: found}
  - {name: lenient, every_key: nodes, args: [--strict, "off"], expect: found}
  - {name: deep, every_key: nodes, args: [--merge, deep], failing: ["where"], expect: found}
