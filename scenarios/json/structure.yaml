format: 1
about: Keys keep their order, a repeated key keeps its last value, and strings are never typed.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: common, path: common.json, data_hash: json_data}
  data/common.json: |
    {
      "keywords": [true, false, null],
      "null-value": null,
      "empty": [[], {}, ""],
      "order": {"z": 1, "a": 2, "m": 3},
      "repeated": {"a": 1, "b": 2, "a": 3},
      "repeated-object": {"a": {"x": 1}, "a": {"y": 2}},
      "numeric-key": {"1": "a"},
      "empty-key": {"": 1},
      "yaml-lookalikes": ["yes", "010", "2024-01-01", ":a", "~"],
      "merge-key": {"<<": {"a": 1}},
      "class-hint": {"json_class": "String", "raw": [97]},
      "rich-data-hint": {"__ptype": "Sensitive", "__pvalue": "a"},
      "comment-in-string": "/* a */ // b"
    }
queries:
  - {name: keywords, args: [keywords], expect: found}
  - {name: null-value, args: [null-value], expect: found}
  - {name: empty, args: [empty], expect: found}
  - {name: order, args: [order], expect: found}
  - {name: repeated, args: [repeated], expect: found}
  - {name: repeated-object, args: [repeated-object], expect: found}
  - {name: numeric-key, args: [numeric-key], expect: found}
  - {name: empty-key, args: [empty-key], expect: found}
  - {name: yaml-lookalikes, args: [yaml-lookalikes], expect: found}
  - {name: merge-key, args: [merge-key], expect: found}
  - {name: class-hint, args: [class-hint], expect: found}
  - {name: rich-data-hint, args: [rich-data-hint], expect: found}
  - {name: comment-in-string, args: [comment-in-string], expect: found}
