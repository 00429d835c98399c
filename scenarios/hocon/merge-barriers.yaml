format: 1
about: A non-object between two objects stops their merge, unless the gem forgets it in a merge that adds nothing.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: common, path: common.conf, data_hash: hocon_data}
  data/common.conf: |
    base { old = 1 }
    between { a = 1 }
    between = null
    between { b = 2 }
    carried = ${base}
    carried = ${between}
    forgotten.x = 1
    forgotten.x { new = 2 }
    remembered { x = 1, y = 1 }
    remembered.x { new = 2 }
    over-forgotten = { x { old = 1 } } ${forgotten}
    over-remembered = { x { old = 1 } } ${remembered}
    hides-missing = ${undefined}
    hides-missing = 1
queries:
  - {name: base, args: [base], expect: found}
  - {name: between, args: [between], expect: found}
  - {name: carried, args: [carried], expect: found}
  - {name: forgotten, args: [forgotten], expect: found}
  - {name: remembered, args: [remembered], expect: found}
  - {name: over-forgotten, args: [over-forgotten], expect: found}
  - {name: over-remembered, args: [over-remembered], expect: found}
  - {name: hides-missing, args: [hides-missing], expect: found}
