format: 1
about: Alternatives may be empty or repeated, and an unclosed brace matches nothing.
args: [--merge, unique]
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: given by a fact, glob: "%{pattern}"}
  data/a.yaml: "k: [a.yaml]\n"
  data/ab.yaml: "k: [ab.yaml]\n"
  data/a.yml: "k: [a.yml]\n"
  data/sub/a.yaml: "k: [sub/a.yaml]\n"
  facts/extensions.yaml: "pattern: 'a.{yml,yaml}'\n"
  facts/empty-alternative.yaml: "pattern: 'a{b,}.yaml'\n"
  facts/empty-group.yaml: "pattern: 'a{}.yaml'\n"
  facts/optional-folder.yaml: "pattern: '{sub/,}a.yaml'\n"
  facts/repeated.yaml: "pattern: '{a,a}.yaml'\n"
  facts/overlapping.yaml: "pattern: '{a,*}.yaml'\n"
  facts/repeated-under-recursion.yaml: "pattern: '**/{a,a}.yaml'\n"
  facts/no-numeric-range.yaml: "pattern: '{a..b}.yaml'\n"
  facts/spaces-count.yaml: "pattern: '{x, a}.yaml'\n"
  facts/unclosed.yaml: "pattern: '{a,ab.yaml'\n"
  facts/unclosed-after-a-closed-one.yaml: "pattern: '{a,ab}.yaml{'\n"
  facts/comma-in-a-set.yaml: "pattern: '{[a,b]}.yaml'\n"
queries:
  - {name: extensions, args: [k, --facts, facts/extensions.yaml], expect: found}
  - {name: empty-alternative, args: [k, --facts, facts/empty-alternative.yaml], expect: found}
  - {name: empty-group, args: [k, --facts, facts/empty-group.yaml], expect: found}
  - {name: optional-folder, args: [k, --facts, facts/optional-folder.yaml], expect: found}
  - {name: repeated, args: [k, --facts, facts/repeated.yaml, --explain, --render-as, s], expect: found}
  - {name: overlapping, args: [k, --facts, facts/overlapping.yaml, --explain, --render-as, s], expect: found}
  - {name: repeated-under-recursion, args: [k, --facts, facts/repeated-under-recursion.yaml, --explain, --render-as, s], expect: found}
  - {name: no-numeric-range, args: [k, --facts, facts/no-numeric-range.yaml], expect: miss}
  - {name: spaces-count, args: [k, --facts, facts/spaces-count.yaml], expect: miss}
  - {name: unclosed, args: [k, --facts, facts/unclosed.yaml], expect: miss}
  - {name: unclosed-after-a-closed-one, args: [k, --facts, facts/unclosed-after-a-closed-one.yaml], expect: miss}
  - {name: comma-in-a-set, args: [k, --facts, facts/comma-in-a-set.yaml], expect: miss}
