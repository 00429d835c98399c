format: 1
about: An included .json file is held to JSON syntax, with the numbers and strings of HOCON.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: one file for each query, datadir: environments, path: "%{environment}/case.conf", data_hash: hocon_data}
  environments/valid/case.conf: |
    include file("parts/valid.json")
  environments/key_is_not_a_path/case.conf: |
    include file("parts/key-is-not-a-path.json")
  environments/triple_quotes/case.conf: |
    include file("parts/triple-quotes.json")
  environments/empty/case.conf: |
    include file("parts/empty.json")
  environments/no_braces/case.conf: |
    include file("parts/no-braces.json")
  environments/comment/case.conf: |
    include file("parts/comment.json")
  environments/unquoted_key/case.conf: |
    include file("parts/unquoted-key.json")
  environments/number_key/case.conf: |
    include file("parts/number-key.json")
  environments/unquoted_value/case.conf: |
    include file("parts/unquoted-value.json")
  environments/equals/case.conf: |
    include file("parts/equals.json")
  environments/trailing_comma/case.conf: |
    include file("parts/trailing-comma.json")
  environments/line_break_for_comma/case.conf: |
    include file("parts/line-break-for-comma.json")
  environments/duplicate/case.conf: |
    include file("parts/duplicate.json")
  environments/substitution/case.conf: |
    include file("parts/substitution.json")
  environments/concatenation/case.conf: |
    include file("parts/concatenation.json")
  parts/valid.json: |
    {"k": [1.0, 010, "a"],
     "j": {}}
  parts/key-is-not-a-path.json: |
    {"k": {"a.b": 1}}
  parts/triple-quotes.json: |
    {"k": """a"""}
  parts/empty.json: ""
  parts/no-braces.json: |
    "k": 1
  parts/comment.json: |
    {"k": 1} # c
  parts/unquoted-key.json: |
    {k: 1}
  parts/number-key.json: |
    {1: 1}
  parts/unquoted-value.json: |
    {"k": a}
  parts/equals.json: |
    {"k" = 1}
  parts/trailing-comma.json: |
    {"k": [1,]}
  parts/line-break-for-comma.json: |
    {"k": 1
    "j": 2}
  parts/duplicate.json: |
    {"k": 1, "k": 2}
  parts/substitution.json: |
    {"j": 1, "k": ${j}}
  parts/concatenation.json: |
    {"k": "a" "b"}
queries:
  - {name: valid, args: [k, --environment, valid], expect: found}
  - {name: key-is-not-a-path, args: [k, --environment, key_is_not_a_path], expect: found}
  - {name: triple-quotes, args: [k, --environment, triple_quotes], expect: found}
  - {name: empty, args: [k, --environment, empty], expect: error}
  - {name: no-braces, args: [k, --environment, no_braces], expect: error}
  - {name: comment, args: [k, --environment, comment], expect: error}
  - {name: unquoted-key, args: [k, --environment, unquoted_key], expect: error}
  - {name: number-key, args: [k, --environment, number_key], expect: error}
  - {name: unquoted-value, args: [k, --environment, unquoted_value], expect: error}
  - {name: equals, args: [k, --environment, equals], expect: error}
  - {name: trailing-comma, args: [k, --environment, trailing_comma], expect: error}
  - {name: line-break-for-comma, args: [k, --environment, line_break_for_comma], expect: error}
  - {name: duplicate, args: [k, --environment, duplicate], expect: error}
  - {name: substitution, args: [k, --environment, substitution], expect: error}
  - {name: concatenation, args: [k, --environment, concatenation], expect: error}
