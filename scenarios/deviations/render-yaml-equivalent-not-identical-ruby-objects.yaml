format: 1
about: Puppet's YAML shows which values are one Ruby object, and the Ruby class of a value that is not plain data.
deviation: render-yaml-equivalent-not-identical
args: [--render-as, yaml]
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: a backend that caches its values, path: cached.eyaml, lookup_key: eyaml_lookup_key}
      - {name: common, path: common.yaml}
  data/cached.eyaml: |
    ports: [80]
  data/common.yaml: |
    lookup_options:
      release: {convert_to: SemVer}
    twice: {x: "%{alias('ports')}", y: "%{alias('ports')}"}
    release: "1.2.3"
queries:
  - name: anchors
    args: [twice]
    expect: found
    puppet: {contains: "x: &1\n- 80\n"}
    ours: {outcome: found, output: "---\nx:\n- 80\n\"y\":\n- 80"}
  - name: object-tag
    args: [release]
    expect: found
    puppet: {contains: "!ruby/object:SemanticPuppet::Version"}
    ours: {outcome: found, output: "--- 1.2.3"}
