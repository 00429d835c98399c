format: 1
about: Two stars do not enter a linked folder, but a name or a single star does.
args: [--merge, unique]
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: given by a fact, glob: "%{pattern}"}
  data/real/a.yaml: "k: [real/a.yaml]\n"
  data/real/deep/b.yaml: "k: [real/deep/b.yaml]\n"
  data/file.yaml: {link: real/a.yaml}
  data/link: {link: real}
  data/real/up: {link: '..'}
  facts/linked-file.yaml: "pattern: 'f*.yaml'\n"
  facts/named-link.yaml: "pattern: 'link/*.yaml'\n"
  facts/star-as-folder.yaml: "pattern: '*/a.yaml'\n"
  facts/recursion.yaml: "pattern: '**/a.yaml'\n"
  facts/recursion-reports-each-path.yaml: "pattern: '**/b.yaml'\n"
  facts/recursion-below-a-link.yaml: "pattern: 'link/**/*.yaml'\n"
  facts/link-named-after-recursion.yaml: "pattern: '**/link/*.yaml'\n"
  facts/star-after-recursion.yaml: "pattern: '**/*/a.yaml'\n"
  facts/two-names-possible-past-a-link.yaml: "pattern: '**/*/deep/b.yaml'\n"
  facts/link-to-an-ancestor.yaml: "pattern: 'real/up/real/*.yaml'\n"
  facts/linked-folder-is-dropped.yaml: "pattern: 'lin*'\n"
  facts/only-folders.yaml: "pattern: '*/'\n"
queries:
  - {name: linked-file, args: [k, --facts, facts/linked-file.yaml], expect: found}
  - {name: named-link, args: [k, --facts, facts/named-link.yaml], expect: found}
  - {name: star-as-folder, args: [k, --facts, facts/star-as-folder.yaml], expect: found}
  - {name: recursion, args: [k, --facts, facts/recursion.yaml], expect: found}
  - {name: recursion-reports-each-path, args: [k, --facts, facts/recursion-reports-each-path.yaml, --explain, --render-as, s], expect: found}
  - {name: recursion-below-a-link, args: [k, --facts, facts/recursion-below-a-link.yaml], expect: found}
  - {name: link-named-after-recursion, args: [k, --facts, facts/link-named-after-recursion.yaml], expect: found}
  - {name: star-after-recursion, args: [k, --facts, facts/star-after-recursion.yaml, --explain, --render-as, s], expect: found}
  - {name: two-names-possible-past-a-link, args: [k, --facts, facts/two-names-possible-past-a-link.yaml, --explain, --render-as, s], expect: found}
  - {name: link-to-an-ancestor, args: [k, --facts, facts/link-to-an-ancestor.yaml], expect: found}
  - {name: linked-folder-is-dropped, args: [k, --facts, facts/linked-folder-is-dropped.yaml], expect: miss}
  - {name: only-folders, args: [k, --facts, facts/only-folders.yaml], expect: miss}
