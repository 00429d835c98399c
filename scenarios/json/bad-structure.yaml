format: 1
about: Commas, colons and brackets must all be in place.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: chosen by a fact, path: "%{file}.json", data_hash: json_data}
  data/trailing-comma-in-object.json: |
    {"k": 1,}
  data/trailing-comma-in-array.json: |
    {"k": [1,]}
  data/leading-comma.json: |
    {"k": [,1]}
  data/missing-comma.json: |
    {"k": 1 "b": 2}
  data/missing-comma-in-array.json: |
    {"k": [1 2]}
  data/missing-colon.json: |
    {"k" 1}
  data/missing-value.json: |
    {"k":}
  data/unquoted-key.json: "{k: 1}\n"
  data/number-as-key.json: |
    {"k": 1, 2: 3}
  data/unclosed-object.json: |
    {"k": 1
  data/wrong-bracket.json: |
    {"k": [1}}
  data/second-value.json: |
    {"k": 1} {"k": 2}
  data/capital-keyword.json: |
    {"k": True}
  data/cut-keyword.json: |
    {"k": nul}
  data/longer-keyword.json: |
    {"k": falsey}
  data/newline-in-string.json: |
    {"k": "a
    b"}
  data/yaml.json: "k: 1\n"
  facts/trailing-comma-in-object.yaml: "file: trailing-comma-in-object\n"
  facts/trailing-comma-in-array.yaml: "file: trailing-comma-in-array\n"
  facts/leading-comma.yaml: "file: leading-comma\n"
  facts/missing-comma.yaml: "file: missing-comma\n"
  facts/missing-comma-in-array.yaml: "file: missing-comma-in-array\n"
  facts/missing-colon.yaml: "file: missing-colon\n"
  facts/missing-value.yaml: "file: missing-value\n"
  facts/unquoted-key.yaml: "file: unquoted-key\n"
  facts/number-as-key.yaml: "file: number-as-key\n"
  facts/unclosed-object.yaml: "file: unclosed-object\n"
  facts/wrong-bracket.yaml: "file: wrong-bracket\n"
  facts/second-value.yaml: "file: second-value\n"
  facts/capital-keyword.yaml: "file: capital-keyword\n"
  facts/cut-keyword.yaml: "file: cut-keyword\n"
  facts/longer-keyword.yaml: "file: longer-keyword\n"
  facts/newline-in-string.yaml: "file: newline-in-string\n"
  facts/yaml.yaml: "file: yaml\n"
queries:
  - {name: trailing-comma-in-object, args: [k, --facts, facts/trailing-comma-in-object.yaml], expect: error}
  - {name: trailing-comma-in-array, args: [k, --facts, facts/trailing-comma-in-array.yaml], expect: error}
  - {name: leading-comma, args: [k, --facts, facts/leading-comma.yaml], expect: error}
  - {name: missing-comma, args: [k, --facts, facts/missing-comma.yaml], expect: error}
  - {name: missing-comma-in-array, args: [k, --facts, facts/missing-comma-in-array.yaml], expect: error}
  - {name: missing-colon, args: [k, --facts, facts/missing-colon.yaml], expect: error}
  - {name: missing-value, args: [k, --facts, facts/missing-value.yaml], expect: error}
  - {name: unquoted-key, args: [k, --facts, facts/unquoted-key.yaml], expect: error}
  - {name: number-as-key, args: [k, --facts, facts/number-as-key.yaml], expect: error}
  - {name: unclosed-object, args: [k, --facts, facts/unclosed-object.yaml], expect: error}
  - {name: wrong-bracket, args: [k, --facts, facts/wrong-bracket.yaml], expect: error}
  - {name: second-value, args: [k, --facts, facts/second-value.yaml], expect: error}
  - {name: capital-keyword, args: [k, --facts, facts/capital-keyword.yaml], expect: error}
  - {name: cut-keyword, args: [k, --facts, facts/cut-keyword.yaml], expect: error}
  - {name: longer-keyword, args: [k, --facts, facts/longer-keyword.yaml], expect: error}
  - {name: newline-in-string, args: [k, --facts, facts/newline-in-string.yaml], expect: error}
  - {name: yaml, args: [k, --facts, facts/yaml.yaml], expect: error}
