format: 1
about: An explanation spells out the alias that convert_to names, in the form and order in which Puppet keeps it.
files:
  data/common.yaml: |
    lookup_options:
      tree: {convert_to: 'M::Tree'}
      joined: {convert_to: 'M::Joined'}
      list: {convert_to: 'Array[M::Port]'}
      failure: {convert_to: Error}
    tree: {port: 1}
    joined: a
    list: [1]
    failure: a
  modules/m/types/port.pp: |
    type M::Port = Integer[1, 65535]
  modules/m/types/tree.pp: |
    type M::Tree = Struct[{port => M::Port, Optional[more] => Array[M::Tree], data => Data}]
  modules/m/types/joined.pp: |
    type M::Joined = Variant[Enum[b], Pattern[/x/], M::Port, Enum[a], Integer[7, 9], Integer[1, 2], Pattern[/y/]]
queries:
  - {name: recursive, args: [tree, --explain, --render-as, s], expect: found}
  - {name: joined, args: [joined, --explain, --render-as, s], expect: found}
  - {name: only-as-a-parameter, args: [list, --explain, --render-as, s], expect: found}
  - {name: object-type, args: [failure, --explain, --render-as, s], expect: found}
