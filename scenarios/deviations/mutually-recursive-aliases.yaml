format: 1
about: A value that fits two aliases which stand for one another, nested so that each is entered twice.
deviation: mutually-recursive-aliases
files:
  data/common.yaml: |
    lookup_options:
      folders: {convert_to: "Disk::Folder"}
    folders: {a: {b: x}}
  modules/disk/types/folder.pp: |
    type Disk::Folder = Hash[String, Disk::Entry]
  modules/disk/types/entry.pp: |
    type Disk::Entry = Variant[String, Disk::Folder]
queries:
  - {name: folders, args: [folders], expect: error,
     puppet: {contains: raised error}, ours: {outcome: found, output: '{"a":{"b":"x"}}'}}
