format: 1
about: Block and line comments may stand wherever white space may.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: chosen by a fact, path: "%{file}.json", data_hash: json_data}
  data/before.json: |
    /* a */ // b
    {"k": 1}
  data/after.json: |
    {"k": 1} /* a */ // b
  data/between-tokens.json: |
    {/**/"k"/**/:/**/[/**/1/**/,/**/2/**/]/**/}
  data/over-lines.json: |
    {/* a
     * b
     **/ "k": 1}
  data/hides-a-key.json: |
    {"a": 1 // , "k": 2
    }
  data/block-at-the-very-end.json: "{\"k\": 1}/**/"
  data/line-at-the-very-end.json: "{\"k\": 1} // a"
  data/unclosed.json: |
    {"k": 1} /* a
  data/shared-star.json: |
    {"k": 1 /*/}
  data/nested.json: |
    {"k": 1 /* a /* b */ c */}
  data/lone-slash.json: |
    {"k": 1 / 2}
  data/hash-sign.json: |
    # a
    {"k": 1}
  data/nothing-else.json: "// a\n"
  facts/before.yaml: "file: before\n"
  facts/after.yaml: "file: after\n"
  facts/between-tokens.yaml: "file: between-tokens\n"
  facts/over-lines.yaml: "file: over-lines\n"
  facts/hides-a-key.yaml: "file: hides-a-key\n"
  facts/block-at-the-very-end.yaml: "file: block-at-the-very-end\n"
  facts/line-at-the-very-end.yaml: "file: line-at-the-very-end\n"
  facts/unclosed.yaml: "file: unclosed\n"
  facts/shared-star.yaml: "file: shared-star\n"
  facts/nested.yaml: "file: nested\n"
  facts/lone-slash.yaml: "file: lone-slash\n"
  facts/hash-sign.yaml: "file: hash-sign\n"
  facts/nothing-else.yaml: "file: nothing-else\n"
queries:
  - {name: before, args: [k, --facts, facts/before.yaml], expect: found}
  - {name: after, args: [k, --facts, facts/after.yaml], expect: found}
  - {name: between-tokens, args: [k, --facts, facts/between-tokens.yaml], expect: found}
  - {name: over-lines, args: [k, --facts, facts/over-lines.yaml], expect: found}
  - {name: hides-a-key, args: [k, --facts, facts/hides-a-key.yaml], expect: miss}
  - {name: block-at-the-very-end, args: [k, --facts, facts/block-at-the-very-end.yaml], expect: found}
  - {name: line-at-the-very-end, args: [k, --facts, facts/line-at-the-very-end.yaml], expect: error}
  - {name: unclosed, args: [k, --facts, facts/unclosed.yaml], expect: error}
  - {name: shared-star, args: [k, --facts, facts/shared-star.yaml], expect: error}
  - {name: nested, args: [k, --facts, facts/nested.yaml], expect: error}
  - {name: lone-slash, args: [k, --facts, facts/lone-slash.yaml], expect: error}
  - {name: hash-sign, args: [k, --facts, facts/hash-sign.yaml], expect: error}
  - {name: nothing-else, args: [k, --facts, facts/nothing-else.yaml], expect: error}
