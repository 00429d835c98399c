format: 1
about: A high surrogate pairs with any unicode escape, and otherwise becomes a question mark that eats a byte.
args: [--render-as, s]
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: common, path: common.json, data_hash: json_data}
  data/common.json: |
    {
      "pair": ["\ud83d\ude00"],
      "highest-pair": ["\udbff\udfff"],
      "high-then-letter-escape": ["\ud800\u0041"],
      "two-highs": ["\ud800\ud800"],
      "high-then-text": ["\ud800abcdefg"],
      "high-then-other-escape": ["\ud800\n123456"],
      "high-then-escaped-backslash": ["\ud800\\uZZZZ12"],
      "high-then-accent": ["\ud800é123456"],
      "lone-low": ["\udc00"]
    }
queries:
  - {name: pair, args: [pair], expect: found}
  - {name: highest-pair, args: [highest-pair], expect: found}
  - {name: high-then-letter-escape, args: [high-then-letter-escape], expect: found}
  - {name: two-highs, args: [two-highs], expect: found}
  - {name: high-then-text, args: [high-then-text], expect: found}
  - {name: high-then-other-escape, args: [high-then-other-escape], expect: found}
  - {name: high-then-escaped-backslash, args: [high-then-escaped-backslash], expect: found}
  - {name: high-then-accent, args: [high-then-accent], expect: found}
  - {name: lone-low, args: [lone-low], expect: found}
