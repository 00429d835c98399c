format: 1
about: Between two lookups, Puppet sees a change to hiera.yaml and a Site does not. Both see changes to the data.
deviation: config-not-revalidated
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: parts, glob: "parts/*.yaml"}
      - {name: files, paths: [local.yaml, old.yaml]}
  data/old.yaml: "k: old\n"
  data/other.yaml: "k: other\n"
queries:
  - name: config-changed
    args: [k]
    edit:
      hiera.yaml: |
        version: 5
        hierarchy:
          - {name: files, path: other.yaml}
    expect: found
    puppet: {output: '"other"'}
    ours: {outcome: found, output: '"old"'}
  - {name: data-changed, args: [k], edit: {data/old.yaml: "k: changed\n"}, expect: found}
  - {name: key-removed, args: [k], edit: {data/old.yaml: "unrelated: 1\n"}, expect: miss}
  - {name: file-added, args: [k], edit: {data/local.yaml: "k: local\n"}, expect: found}
  - {name: glob-match-added, args: [k], edit: {data/parts/new.yaml: "k: part\n"}, expect: found}
  - name: lookup-options-added
    args: [k]
    edit: {data/local.yaml: "lookup_options: {k: {merge: unique}}\nk: local\n"}
    expect: found
