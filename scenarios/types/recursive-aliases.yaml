format: 1
about: An alias may refer to itself, directly or through another, as long as it also stands for something else.
files:
  data/common.yaml: |
    lookup_options:
      tree: {convert_to: 'M::Tree'}
      tree_with_a_word: {convert_to: 'M::Tree'}
      flat_folder: {convert_to: 'M::Folder'}
      folder_with_a_number: {convert_to: 'M::Folder'}
      list: {convert_to: 'M::Link'}
      broken_list: {convert_to: 'M::Link'}
      itself_is_dropped: {convert_to: 'M::Loose'}
      only_itself: {convert_to: 'M::Itself'}
      only_each_other: {convert_to: 'M::Ping'}
      subtype: {convert_to: 'Type[M::Tree]'}
      no_subtype: {convert_to: 'Type[M::Tree]'}
    tree: [1, [2, [[3]]], []]
    tree_with_a_word: [1, [2, [[a]]]]
    flat_folder: {a: x}
    folder_with_a_number: {a: {b: 1}}
    list: {value: 1, next: {value: 2}}
    broken_list: {value: 1, next: {next: ~}}
    itself_is_dropped: "1"
    only_itself: 1
    only_each_other: 1
    subtype: Array[Array[Integer]]
    no_subtype: Array[Data]
  modules/m/types/tree.pp: |
    type M::Tree = Variant[Integer, Array[M::Tree]]
  modules/m/types/folder.pp: |
    type M::Folder = Hash[String, M::Entry]
  modules/m/types/entry.pp: |
    type M::Entry = Variant[String, M::Folder]
  modules/m/types/link.pp: |
    type M::Link = Struct[{value => Integer, next => Optional[M::Link]}]
  modules/m/types/loose.pp: |
    type M::Loose = Variant[M::Loose, Integer]
  modules/m/types/itself.pp: |
    type M::Itself = M::Itself
  modules/m/types/ping.pp: |
    type M::Ping = Variant[M::Pong, M::Ping]
  modules/m/types/pong.pp: |
    type M::Pong = M::Ping
queries:
  - {name: tree, args: [tree], expect: found}
  - {name: tree-with-a-word, args: [tree_with_a_word], expect: error}
  - {name: flat-folder, args: [flat_folder], expect: found}
  - {name: folder-with-a-number, args: [folder_with_a_number], expect: error}
  - {name: list, args: [list], expect: found}
  - {name: broken-list, args: [broken_list], expect: error}
  - {name: itself-is-dropped, args: [itself_is_dropped], expect: found}
  - {name: only-itself, args: [only_itself], expect: error}
  - {name: only-each-other, args: [only_each_other], expect: error}
  - {name: subtype, args: [subtype], expect: found}
  - {name: no-subtype, args: [no_subtype], expect: error}
