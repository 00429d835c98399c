format: 1
about: An alias needs an anchor before it, and may not be inside that anchor.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: chosen by a fact, path: "%{file}.yaml", data_hash: yaml_data}
  data/unknown.yaml: "k: *nowhere\n"
  data/before-its-anchor.yaml: "k: [*a, &a 1]\n"
  data/other-case.yaml: "k: [&a 1, *A]\n"
  data/inside-its-list.yaml: "k: &a [*a]\n"
  data/in-a-failed-merge.yaml: "k: &a {<<: [*a, text]}\n"
  data/inside-its-mapping.yaml: "k: &a {b: *a}\n"
  data/anchored-alias.yaml: "k: [&a 1, &b *a]\n"
  facts/unknown.yaml: "file: unknown\n"
  facts/before-its-anchor.yaml: "file: before-its-anchor\n"
  facts/other-case.yaml: "file: other-case\n"
  facts/inside-its-list.yaml: "file: inside-its-list\n"
  facts/in-a-failed-merge.yaml: "file: in-a-failed-merge\n"
  facts/inside-its-mapping.yaml: "file: inside-its-mapping\n"
  facts/anchored-alias.yaml: "file: anchored-alias\n"
queries:
  - {name: unknown, args: [k, --facts, facts/unknown.yaml], expect: error}
  - {name: before-its-anchor, args: [k, --facts, facts/before-its-anchor.yaml], expect: error}
  - {name: other-case, args: [k, --facts, facts/other-case.yaml], expect: error}
  - {name: inside-its-list, args: [k, --facts, facts/inside-its-list.yaml], expect: error}
  - {name: inside-its-mapping, args: [k, --facts, facts/inside-its-mapping.yaml], expect: error}
  - {name: anchored-alias, args: [k, --facts, facts/anchored-alias.yaml], expect: error}
  - {name: in-a-failed-merge, args: [k, --facts, facts/in-a-failed-merge.yaml], expect: error}
