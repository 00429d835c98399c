format: 1
about: Braces give a pass for each alternative, except under two stars, where they filter one sorted listing.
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
  facts/names.yaml: "pattern: '{b,a}.yaml'\n"
  facts/folders.yaml: "pattern: '{b,a}/*.yaml'\n"
  facts/two-groups.yaml: "pattern: '{b,a}/{b,a}.yaml'\n"
  facts/nested.yaml: "pattern: '{b,a{/b,}}.yaml'\n"
  facts/after-a-wildcard-folder.yaml: "pattern: '*/{b,a}.yaml'\n"
  facts/beside-a-wildcard.yaml: "pattern: '*{b,a}.yaml'\n"
  facts/before-recursion.yaml: "pattern: '{b,a}/**/a.yaml'\n"
  facts/under-recursion.yaml: "pattern: '**/{b,a}.yaml'\n"
  facts/folders-under-recursion.yaml: "pattern: '**/{b,a}/a.yaml'\n"
  facts/with-a-slash-under-recursion.yaml: "pattern: '**/{b/a,b}.yaml'\n"
  facts/recursion-inside.yaml: "pattern: '{**/b,a}.yaml'\n"
  facts/slash-inside.yaml: "pattern: '{b/a/b,a/b}.yaml'\n"
queries:
  - {name: names, args: [k, --facts, facts/names.yaml], expect: found}
  - {name: folders, args: [k, --facts, facts/folders.yaml], expect: found}
  - {name: two-groups, args: [k, --facts, facts/two-groups.yaml], expect: found}
  - {name: nested, args: [k, --facts, facts/nested.yaml], expect: found}
  - {name: after-a-wildcard-folder, args: [k, --facts, facts/after-a-wildcard-folder.yaml], expect: found}
  - {name: beside-a-wildcard, args: [k, --facts, facts/beside-a-wildcard.yaml], expect: found}
  - {name: before-recursion, args: [k, --facts, facts/before-recursion.yaml], expect: found}
  - {name: under-recursion, args: [k, --facts, facts/under-recursion.yaml], expect: found}
  - {name: folders-under-recursion, args: [k, --facts, facts/folders-under-recursion.yaml], expect: found}
  - {name: with-a-slash-under-recursion, args: [k, --facts, facts/with-a-slash-under-recursion.yaml], expect: found}
  - {name: recursion-inside, args: [k, --facts, facts/recursion-inside.yaml], expect: found}
  - {name: slash-inside, args: [k, --facts, facts/slash-inside.yaml], expect: found}
