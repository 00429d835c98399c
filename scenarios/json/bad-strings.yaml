format: 1
about: A string needs double quotes, whole unicode escapes and no control characters.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: chosen by a fact, path: "%{file}.json", data_hash: json_data}
  data/single-quotes.json: |
    {"k": 'a'}
  data/unquoted.json: |
    {"k": word}
  data/unclosed.json: |
    {"k": "a}
  data/raw-tab.json: "{\"k\": \"a\tb\"}\n"
  data/escaped-raw-tab.json: "{\"k\": \"a\\\tb\"}\n"
  data/short-unicode-escape.json: |
    {"k": "\u12"}
  data/windows-users-path.json: |
    {"k": "C:\users"}
  data/lone-high-surrogate.json: |
    {"k": "\ud800"}
  data/high-surrogate-near-the-end.json: |
    {"k": "\ud800abcde"}
  data/raw-delete.json: "{\"k\": \"a\u007fb\"}\n"
  facts/single-quotes.yaml: "file: single-quotes\n"
  facts/unquoted.yaml: "file: unquoted\n"
  facts/unclosed.yaml: "file: unclosed\n"
  facts/raw-tab.yaml: "file: raw-tab\n"
  facts/escaped-raw-tab.yaml: "file: escaped-raw-tab\n"
  facts/short-unicode-escape.yaml: "file: short-unicode-escape\n"
  facts/windows-users-path.yaml: "file: windows-users-path\n"
  facts/lone-high-surrogate.yaml: "file: lone-high-surrogate\n"
  facts/high-surrogate-near-the-end.yaml: "file: high-surrogate-near-the-end\n"
  facts/raw-delete.yaml: "file: raw-delete\n"
queries:
  - {name: single-quotes, args: [k, --facts, facts/single-quotes.yaml], expect: error}
  - {name: unquoted, args: [k, --facts, facts/unquoted.yaml], expect: error}
  - {name: unclosed, args: [k, --facts, facts/unclosed.yaml], expect: error}
  - {name: raw-tab, args: [k, --facts, facts/raw-tab.yaml], expect: error}
  - {name: escaped-raw-tab, args: [k, --facts, facts/escaped-raw-tab.yaml], expect: error}
  - {name: short-unicode-escape, args: [k, --facts, facts/short-unicode-escape.yaml], expect: error}
  - {name: windows-users-path, args: [k, --facts, facts/windows-users-path.yaml], expect: error}
  - {name: lone-high-surrogate, args: [k, --facts, facts/lone-high-surrogate.yaml], expect: error}
  - {name: high-surrogate-near-the-end, args: [k, --facts, facts/high-surrogate-near-the-end.yaml], expect: error}
  - {name: raw-delete, args: [k, --facts, facts/raw-delete.yaml], expect: found}
