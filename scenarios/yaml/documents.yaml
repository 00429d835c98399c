format: 1
about: Only the first document is read, and nothing after its end is checked.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: chosen by a fact, path: "%{file}.yaml", data_hash: yaml_data}
  data/start-marker.yaml: |
    ---
    k: 1
  data/end-marker.yaml: |
    k: 1
    ...
  data/second-document.yaml: |
    k: 1
    ---
    k: 2
  data/key-in-second-document.yaml: |
    a: 1
    ---
    k: 2
  data/empty-first-document.yaml: |
    ---
    ---
    k: 2
  data/broken-second-document.yaml: |
    k: 1
    ---
    [unclosed
  data/date-in-second-document.yaml: |
    k: 1
    ---
    k: 2024-01-01
  data/flow-on-marker-line.yaml: "--- {k: 1}\n"
  data/version-1-1.yaml: |
    %YAML 1.1
    ---
    k: yes
  data/version-1-2.yaml: |
    %YAML 1.2
    ---
    k: yes
  data/version-2.yaml: |
    %YAML 2.0
    ---
    k: 1
  data/tag-directive.yaml: |
    %TAG !y! tag:yaml.org,2002:
    ---
    k: !y!str 1
  data/top-level-merge.yaml: |
    base: &base {k: 1}
    <<: *base
  data/top-level-symbol-key.yaml: ":k: 1\n"
  data/top-level-omap.yaml: |
    --- !!omap
    - k: 1
  data/repeated-top-level-key.yaml: |
    k: 1
    k: 2
  data/indented-top-level.yaml: "  a: 1\n  k: 2\n"
  data/no-final-newline.yaml: "k: |\n  a"
  facts/start-marker.yaml: "file: start-marker\n"
  facts/end-marker.yaml: "file: end-marker\n"
  facts/second-document.yaml: "file: second-document\n"
  facts/key-in-second-document.yaml: "file: key-in-second-document\n"
  facts/empty-first-document.yaml: "file: empty-first-document\n"
  facts/broken-second-document.yaml: "file: broken-second-document\n"
  facts/date-in-second-document.yaml: "file: date-in-second-document\n"
  facts/flow-on-marker-line.yaml: "file: flow-on-marker-line\n"
  facts/version-1-1.yaml: "file: version-1-1\n"
  facts/version-1-2.yaml: "file: version-1-2\n"
  facts/version-2.yaml: "file: version-2\n"
  facts/tag-directive.yaml: "file: tag-directive\n"
  facts/top-level-merge.yaml: "file: top-level-merge\n"
  facts/top-level-symbol-key.yaml: "file: top-level-symbol-key\n"
  facts/top-level-omap.yaml: "file: top-level-omap\n"
  facts/repeated-top-level-key.yaml: "file: repeated-top-level-key\n"
  facts/indented-top-level.yaml: "file: indented-top-level\n"
  facts/no-final-newline.yaml: "file: no-final-newline\n"
queries:
  - {name: start-marker, args: [k, --facts, facts/start-marker.yaml], expect: found}
  - {name: end-marker, args: [k, --facts, facts/end-marker.yaml], expect: found}
  - {name: second-document, args: [k, --facts, facts/second-document.yaml], expect: found}
  - {name: key-in-second-document, args: [k, --facts, facts/key-in-second-document.yaml], expect: miss}
  - {name: empty-first-document, args: [k, --facts, facts/empty-first-document.yaml], expect: miss}
  - {name: broken-second-document, args: [k, --facts, facts/broken-second-document.yaml], expect: found}
  - {name: date-in-second-document, args: [k, --facts, facts/date-in-second-document.yaml], expect: found}
  - {name: flow-on-marker-line, args: [k, --facts, facts/flow-on-marker-line.yaml], expect: found}
  - {name: version-1-1, args: [k, --facts, facts/version-1-1.yaml], expect: found}
  - {name: version-1-2, args: [k, --facts, facts/version-1-2.yaml], expect: found}
  - {name: version-2, args: [k, --facts, facts/version-2.yaml], expect: error}
  - {name: tag-directive, args: [k, --facts, facts/tag-directive.yaml], expect: found}
  - {name: top-level-merge, args: [k, --facts, facts/top-level-merge.yaml], expect: found}
  - {name: top-level-symbol-key, args: [k, --facts, facts/top-level-symbol-key.yaml], expect: found}
  - {name: top-level-omap, args: [k, --facts, facts/top-level-omap.yaml], expect: found}
  - {name: repeated-top-level-key, args: [k, --facts, facts/repeated-top-level-key.yaml], expect: found}
  - {name: indented-top-level, args: [k, --facts, facts/indented-top-level.yaml], expect: found}
  - {name: no-final-newline, args: [k, --facts, facts/no-final-newline.yaml], expect: found}
