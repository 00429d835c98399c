format: 1
about: Only a pattern that starts with a dot matches a name that does.
args: [--merge, unique]
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: given by a fact, glob: "%{pattern}"}
  data/a.yaml: "k: [a.yaml]\n"
  data/.b.yaml: "k: ['.b.yaml']\n"
  data/.hidden/c.yaml: "k: ['.hidden/c.yaml']\n"
  data/.hidden/deep/d.yaml: "k: ['.hidden/deep/d.yaml']\n"
  data/sub/.e.yaml: "k: [sub/.e.yaml]\n"
  data/sub/f.yaml: "k: [sub/f.yaml]\n"
  facts/star.yaml: "pattern: '*.yaml'\n"
  facts/dot-star.yaml: "pattern: '.*.yaml'\n"
  facts/escaped-dot.yaml: |
    pattern: '\.*.yaml'
  facts/question-mark.yaml: "pattern: '?b.yaml'\n"
  facts/set.yaml: "pattern: '[.]b.yaml'\n"
  facts/braces.yaml: "pattern: '{*,.*}.yaml'\n"
  facts/star-as-folder.yaml: "pattern: '*/*.yaml'\n"
  facts/named-folder.yaml: "pattern: '.hidden/*.yaml'\n"
  facts/recursion-skips-hidden-folders.yaml: "pattern: '**/*.yaml'\n"
  facts/recursion-finds-hidden-files.yaml: "pattern: '**/.*.yaml'\n"
  facts/recursion-below-a-hidden-folder.yaml: "pattern: '.hidden/**/*.yaml'\n"
  facts/hidden-folder-after-recursion.yaml: "pattern: '**/.hidden/*.yaml'\n"
  facts/dot-star-matches-the-folder-itself.yaml: "pattern: '.*/*.yaml'\n"
  facts/dot-star-below-a-wildcard.yaml: "pattern: '*/.*/*.yaml'\n"
  facts/dot-star-is-not-the-parent.yaml: "pattern: 'sub/.*/a.yaml'\n"
queries:
  - {name: star, args: [k, --facts, facts/star.yaml], expect: found}
  - {name: dot-star, args: [k, --facts, facts/dot-star.yaml], expect: found}
  - {name: escaped-dot, args: [k, --facts, facts/escaped-dot.yaml], expect: found}
  - {name: question-mark, args: [k, --facts, facts/question-mark.yaml], expect: miss}
  - {name: set, args: [k, --facts, facts/set.yaml], expect: miss}
  - {name: braces, args: [k, --facts, facts/braces.yaml], expect: found}
  - {name: star-as-folder, args: [k, --facts, facts/star-as-folder.yaml], expect: found}
  - {name: named-folder, args: [k, --facts, facts/named-folder.yaml], expect: found}
  - {name: recursion-skips-hidden-folders, args: [k, --facts, facts/recursion-skips-hidden-folders.yaml], expect: found}
  - {name: recursion-finds-hidden-files, args: [k, --facts, facts/recursion-finds-hidden-files.yaml], expect: found}
  - {name: recursion-below-a-hidden-folder, args: [k, --facts, facts/recursion-below-a-hidden-folder.yaml], expect: found}
  - {name: hidden-folder-after-recursion, args: [k, --facts, facts/hidden-folder-after-recursion.yaml], expect: found}
  - {name: dot-star-matches-the-folder-itself, args: [k, --facts, facts/dot-star-matches-the-folder-itself.yaml], expect: found}
  - {name: dot-star-below-a-wildcard, args: [k, --facts, facts/dot-star-below-a-wildcard.yaml], expect: miss}
  - {name: dot-star-is-not-the-parent, args: [k, --facts, facts/dot-star-is-not-the-parent.yaml], expect: miss}
