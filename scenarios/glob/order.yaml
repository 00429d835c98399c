format: 1
about: Names in a folder come in byte order.
args: [--merge, unique]
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: given by a fact, glob: "%{pattern}"}
  data/10.yaml: "k: ['10.yaml']\n"
  data/9.yaml: "k: ['9.yaml']\n"
  data/B.yaml: "k: [B.yaml]\n"
  data/a.yaml: "k: [a.yaml]\n"
  data/_c.yaml: "k: [_c.yaml]\n"
  'data/ä.yaml': "k: ['ä.yaml']\n"
  data/z.yaml: "k: [z.yaml]\n"
  data/x/1.yaml: "k: [x/1.yaml]\n"
  data/x.d/1.yaml: "k: [x.d/1.yaml]\n"
  data/x-y/1.yaml: "k: [x-y/1.yaml]\n"
  data/x0/1.yaml: "k: [x0/1.yaml]\n"
  facts/files.yaml: "pattern: '*.yaml'\n"
  facts/folders.yaml: "pattern: 'x*/1.yaml'\n"
  facts/files-among-folders.yaml: "pattern: '**/*'\n"
queries:
  - {name: files, args: [k, --facts, facts/files.yaml], expect: found}
  - {name: folders, args: [k, --facts, facts/folders.yaml], expect: found}
  - {name: files-among-folders, args: [k, --facts, facts/files-among-folders.yaml], expect: found}
