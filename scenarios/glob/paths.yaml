format: 1
about: A pattern is joined to the datadir, and matches keep its spelling.
args: [--merge, unique]
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: given by a fact, glob: "%{pattern}"}
  data/a.yaml: "k: [a.yaml]\n"
  data/sub/b.yaml: "k: [sub/b.yaml]\n"
  data/sub/deep/c.yaml: "k: [sub/deep/c.yaml]\n"
  data/folder.yaml/d.yaml: "k: [folder.yaml/d.yaml]\n"
  other/e.yaml: "k: [other/e.yaml]\n"
  facts/folders-are-dropped.yaml: "pattern: '*.yaml'\n"
  facts/leading-dot.yaml: "pattern: './sub/*.yaml'\n"
  facts/inner-dot.yaml: "pattern: 'sub/./*.yaml'\n"
  facts/doubled-slash.yaml: "pattern: 'sub//*.yaml'\n"
  facts/doubled-slash-after-a-wildcard.yaml: "pattern: 's*//b.yaml'\n"
  facts/parent.yaml: "pattern: '../other/*.yaml'\n"
  facts/inner-parent.yaml: "pattern: 'sub/deep/../*.yaml'\n"
  facts/parent-after-a-wildcard.yaml: "pattern: '*/../a.yaml'\n"
  facts/parent-of-an-absent-folder.yaml: "pattern: 'nowhere/../a.yaml'\n"
  facts/absolute.yaml: "pattern: '<root>/other/*.yaml'\n"
  facts/absolute-inside-braces.yaml: "pattern: '{<root>/other,x}/*.yaml'\n"
  facts/final-slash-on-a-file.yaml: "pattern: 'a.yaml/'\n"
queries:
  - {name: folders-are-dropped, args: [k, --facts, facts/folders-are-dropped.yaml], expect: found}
  - {name: leading-dot, args: [k, --facts, facts/leading-dot.yaml, --explain, --render-as, s], expect: found}
  - {name: inner-dot, args: [k, --facts, facts/inner-dot.yaml, --explain, --render-as, s], expect: found}
  - {name: doubled-slash, args: [k, --facts, facts/doubled-slash.yaml, --explain, --render-as, s], expect: found}
  - {name: doubled-slash-after-a-wildcard, args: [k, --facts, facts/doubled-slash-after-a-wildcard.yaml, --explain, --render-as, s], expect: found}
  - {name: parent, args: [k, --facts, facts/parent.yaml], expect: found}
  - {name: inner-parent, args: [k, --facts, facts/inner-parent.yaml, --explain, --render-as, s], expect: found}
  - {name: parent-after-a-wildcard, args: [k, --facts, facts/parent-after-a-wildcard.yaml, --explain, --render-as, s], expect: found}
  - {name: parent-of-an-absent-folder, args: [k, --facts, facts/parent-of-an-absent-folder.yaml], expect: miss}
  - {name: absolute, args: [k, --facts, facts/absolute.yaml], expect: found}
  - {name: absolute-inside-braces, args: [k, --facts, facts/absolute-inside-braces.yaml], expect: miss}
  - {name: final-slash-on-a-file, args: [k, --facts, facts/final-slash-on-a-file.yaml], expect: miss}
