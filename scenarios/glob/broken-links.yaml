format: 1
about: A dangling link matches and then cannot be read, and a link loop cannot be listed.
args: [--merge, unique]
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: given by a fact, glob: "%{pattern}"}
  data/good/a.yaml: "k: [good/a.yaml]\n"
  data/bad/dangling.yaml: {link: nowhere}
  data/loops/self: {link: self}
  facts/dangling-by-wildcard.yaml: "pattern: 'bad/*.yaml'\n"
  facts/dangling-by-name.yaml: "pattern: 'bad/dangling.yaml'\n"
  facts/dangling-as-folder.yaml: "pattern: 'bad/dangling.yaml/*'\n"
  facts/loop-as-folder.yaml: "pattern: 'loops/self/*.yaml'\n"
  facts/loop-passed-by-recursion.yaml: "pattern: '**/a.yaml'\n"
  facts/loop-before-a-name.yaml: "pattern: 'loops/*/a.yaml'\n"
queries:
  - {name: dangling-by-wildcard, args: [k, --facts, facts/dangling-by-wildcard.yaml], expect: error}
  - {name: dangling-by-name, args: [k, --facts, facts/dangling-by-name.yaml], expect: error}
  - {name: dangling-as-folder, args: [k, --facts, facts/dangling-as-folder.yaml], expect: miss}
  - {name: loop-as-folder, args: [k, --facts, facts/loop-as-folder.yaml], expect: error}
  - {name: loop-passed-by-recursion, args: [k, --facts, facts/loop-passed-by-recursion.yaml], expect: found}
  - {name: loop-before-a-name, args: [k, --facts, facts/loop-before-a-name.yaml], expect: miss}
