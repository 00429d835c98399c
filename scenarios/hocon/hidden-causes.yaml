format: 1
about: The gem fails with an error of its own for an undefined substitution in a list, and for some repeated keys.
files:
  undefined-in-a-list.yaml: |
    version: 5
    hierarchy: [{name: c, path: undefined-in-a-list.conf, data_hash: hocon_data}]
  data/undefined-in-a-list.conf: |
    a = [${x}]
  repeated-in-a-repeated-key.yaml: |
    version: 5
    hierarchy: [{name: c, path: repeated-in-a-repeated-key.conf, data_hash: hocon_data}]
  data/repeated-in-a-repeated-key.conf: |
    o {}
    a = []
    a = ${o} {1: 907
    y {}
    y: ${x}} ${o}
  repeated-in-a-concatenation.yaml: |
    version: 5
    hierarchy: [{name: c, path: repeated-in-a-concatenation.conf, data_hash: hocon_data}]
  data/repeated-in-a-concatenation.conf: |
    b {}
    b = [${c}]
    b.x = t
    b.x += []
queries:
  - {name: undefined-in-a-list, args: [--hiera_config, "<root>/undefined-in-a-list.yaml", a], expect: error}
  - {name: repeated-in-a-repeated-key, args: [--hiera_config, "<root>/repeated-in-a-repeated-key.yaml", a], expect: error}
  - {name: repeated-in-a-concatenation, args: [--hiera_config, "<root>/repeated-in-a-concatenation.yaml", a], expect: error}
