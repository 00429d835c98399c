format: 1
about: A file is one object, with or without braces.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: one file for each query, datadir: environments, path: "%{environment}/case.conf", data_hash: hocon_data}
  environments/braces/case.conf: |
    # comment
    { k = 1 }
    # comment
  environments/json/case.conf: |
    {"k": {"a": [1, 2.5, null]}}
  environments/empty/case.conf: ""
  environments/only_comments/case.conf: "# a\n// b"
  environments/no_final_newline/case.conf: "k = 1"
  environments/root_list/case.conf: |
    [1]
  environments/root_string/case.conf: |
    "text"
  environments/two_roots/case.conf: |
    { k = 1 }
    { j = 2 }
  environments/field_after_root/case.conf: |
    { j = 1 }
    k = 2
  environments/yaml/case.conf: |
    ---
    k:
      - a
queries:
  - {name: braces, args: [k, --environment, braces], expect: found}
  - {name: json, args: [k, --environment, json], expect: found}
  - {name: empty, args: [k, --environment, empty], expect: miss}
  - {name: only-comments, args: [k, --environment, only_comments], expect: miss}
  - {name: no-final-newline, args: [k, --environment, no_final_newline], expect: found}
  - {name: root-list, args: [k, --environment, root_list], expect: error}
  - {name: root-string, args: [k, --environment, root_string], expect: error}
  - {name: two-roots, args: [k, --environment, two_roots], expect: error}
  - {name: field-after-root, args: [k, --environment, field_after_root], expect: error}
  - {name: yaml, args: [k, --environment, yaml], expect: error}
