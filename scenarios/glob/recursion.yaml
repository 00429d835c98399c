format: 1
about: Two stars and a slash match any number of folders, depth first and in byte order.
args: [--merge, unique]
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: given by a fact, glob: "%{pattern}"}
  data/a.yaml: "k: [a.yaml]\n"
  data/b.yaml: "k: [b.yaml]\n"
  data/a/a.yaml: "k: [a/a.yaml]\n"
  data/a/b.yaml: "k: [a/b.yaml]\n"
  data/a/b/a.yaml: "k: [a/b/a.yaml]\n"
  data/a/b/c/a.yaml: "k: [a/b/c/a.yaml]\n"
  data/a-b/a.yaml: "k: [a-b/a.yaml]\n"
  data/b/a.yaml: "k: [b/a.yaml]\n"
  data/b/a/b.yaml: "k: [b/a/b.yaml]\n"
  facts/all-files.yaml: "pattern: '**/*.yaml'\n"
  facts/one-name.yaml: "pattern: '**/b.yaml'\n"
  facts/below-a-folder.yaml: "pattern: 'a/**/a.yaml'\n"
  facts/folder-in-the-middle.yaml: "pattern: '**/b/*.yaml'\n"
  facts/two-named-folders.yaml: "pattern: '**/a/b/a.yaml'\n"
  facts/twice.yaml: "pattern: '**/a/**/*.yaml'\n"
  facts/twice-in-a-row.yaml: "pattern: '**/**/b.yaml'\n"
  facts/at-least-one-folder.yaml: "pattern: '**/*/a.yaml'\n"
  facts/after-a-wildcard.yaml: "pattern: '*/**/b.yaml'\n"
  facts/with-a-prefix.yaml: "pattern: 'a**/a.yaml'\n"
  facts/at-the-end.yaml: "pattern: 'a/**'\n"
  facts/only-folders.yaml: "pattern: '**/'\n"
  facts/doubled-slash-after.yaml: "pattern: '**//b.yaml'\n"
  facts/doubled-slash-later.yaml: "pattern: '**/b//a.yaml'\n"
  facts/parent-after-recursion.yaml: "pattern: '**/../a.yaml'\n"
  facts/dot-after-recursion.yaml: "pattern: '**/./a.yaml'\n"
queries:
  - {name: all-files, args: [k, --facts, facts/all-files.yaml], expect: found}
  - {name: one-name, args: [k, --facts, facts/one-name.yaml], expect: found}
  - {name: below-a-folder, args: [k, --facts, facts/below-a-folder.yaml], expect: found}
  - {name: folder-in-the-middle, args: [k, --facts, facts/folder-in-the-middle.yaml], expect: found}
  - {name: two-named-folders, args: [k, --facts, facts/two-named-folders.yaml], expect: found}
  - {name: twice, args: [k, --facts, facts/twice.yaml], expect: found}
  - {name: twice-in-a-row, args: [k, --facts, facts/twice-in-a-row.yaml, --explain, --render-as, s], expect: found}
  - {name: at-least-one-folder, args: [k, --facts, facts/at-least-one-folder.yaml], expect: found}
  - {name: after-a-wildcard, args: [k, --facts, facts/after-a-wildcard.yaml], expect: found}
  - {name: with-a-prefix, args: [k, --facts, facts/with-a-prefix.yaml], expect: found}
  - {name: at-the-end, args: [k, --facts, facts/at-the-end.yaml], expect: found}
  - {name: only-folders, args: [k, --facts, facts/only-folders.yaml], expect: miss}
  - {name: doubled-slash-after, args: [k, --facts, facts/doubled-slash-after.yaml], expect: found}
  - {name: doubled-slash-later, args: [k, --facts, facts/doubled-slash-later.yaml], expect: miss}
  - {name: parent-after-recursion, args: [k, --facts, facts/parent-after-recursion.yaml], expect: miss}
  - {name: dot-after-recursion, args: [k, --facts, facts/dot-after-recursion.yaml], expect: miss}
