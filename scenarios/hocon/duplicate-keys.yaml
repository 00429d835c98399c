format: 1
about: Objects given to one key merge, with the later one's keys first; anything else replaces.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: common, path: common.conf, data_hash: hocon_data}
  data/common.conf: |
    scalars = 1
    scalars = 2
    lists = [1]
    lists = [2]
    objects { a = 1, b = 2 }
    objects { c = 3, a = 4 }
    nested { x { a = 1 }, y = 1 }
    nested { x { b = 2 } }
    paths.a = 1
    paths.b = 2
    paths.c = 3
    path-then-block.a = 1
    path-then-block { b = 2, c = 3 }
    object-then-null { a = 1 }
    object-then-null = null
    scalar-then-object = 1
    scalar-then-object.a = 1
    then-empty { a = 1 }
    then-empty {}
    keeps-place { a = 1, b = 2, a = 3 }
queries:
  - {name: scalars, args: [scalars], expect: found}
  - {name: lists, args: [lists], expect: found}
  - {name: objects, args: [objects], expect: found}
  - {name: nested, args: [nested], expect: found}
  - {name: paths, args: [paths], expect: found}
  - {name: path-then-block, args: [path-then-block], expect: found}
  - {name: object-then-null, args: [object-then-null], expect: found}
  - {name: scalar-then-object, args: [scalar-then-object], expect: found}
  - {name: then-empty, args: [then-empty], expect: found}
  - {name: keeps-place, args: [keeps-place], expect: found}
