format: 1
about: The tags for a Ruby hash or string with instance variables build only some of their nodes.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: chosen by a fact, path: "%{file}.yaml", data_hash: yaml_data}
  data/hash.yaml: "k: !ruby/hash-with-ivars {elements: {a: 1}, ivars: {\"@v\": 2}}\n"
  data/elements-twice.yaml: "k: !ruby/hash-with-ivars {elements: {a: 1, b: 2}, elements: {a: 3}}\n"
  data/elements-as-a-list.yaml: "k: !ruby/hash-with-ivars {elements: [a, 1, b, 2]}\n"
  data/odd-list.yaml: "k: !ruby/hash-with-ivars {elements: [a, 1, b]}\n"
  data/elements-as-an-alias.yaml: "k: [&a {b: 1}, !ruby/hash-with-ivars {elements: *a}]\n"
  data/tag-of-elements-ignored.yaml: "k: !ruby/hash-with-ivars {elements: !ruby/object:Set {a: 1}}\n"
  data/other-key-unread.yaml: "k: !ruby/hash-with-ivars {other: [2020-01-01, *nowhere], elements: {a: 1}}\n"
  data/anchor-unread.yaml: "k: [&a 1, !ruby/hash-with-ivars {other: &a 2}, *a]\n"
  data/variable-without-a-sign.yaml: "k: !ruby/hash-with-ivars {ivars: {v: 1}}\n"
  data/list-as-a-key.yaml: "k: !ruby/hash-with-ivars {[a]: 1}\n"
  data/string-bad-variable.yaml: "k: !!str {str: a, \"b c\": 1}\n"
  data/string-variable-with-a-sign.yaml: "k: !!str {str: a, \"@b\": 1}\n"
  data/number-with-a-variable.yaml: "k: !!str {str: 1, b: 1}\n"
  data/number-without-variables.yaml: "k: !!str {str: 1}\n"
  data/list-with-a-variable.yaml: "k: !!str {str: [1], b: 1}\n"
  data/string-does-not-merge.yaml: "k: !!str {<<: {str: a}}\n"
  data/omap-middle-unread.yaml: "k: !!omap [[a, 2020-01-01, [*nowhere], b]]\n"
  data/omap-middle-anchor.yaml: "k: [&a 1, !!omap [[a, &a 2, b]], *a]\n"
  data/omap-in-omap.yaml: "k: !!omap [[a, x, !!omap [[b, y, &c c], [d, *c]]], [e, *c]]\n"
  data/omap-last-is-read.yaml: "k: !!omap [[a, b, 2020-01-01]]\n"
  facts/hash.yaml: "file: hash\n"
  facts/elements-twice.yaml: "file: elements-twice\n"
  facts/elements-as-a-list.yaml: "file: elements-as-a-list\n"
  facts/odd-list.yaml: "file: odd-list\n"
  facts/elements-as-an-alias.yaml: "file: elements-as-an-alias\n"
  facts/tag-of-elements-ignored.yaml: "file: tag-of-elements-ignored\n"
  facts/other-key-unread.yaml: "file: other-key-unread\n"
  facts/anchor-unread.yaml: "file: anchor-unread\n"
  facts/variable-without-a-sign.yaml: "file: variable-without-a-sign\n"
  facts/list-as-a-key.yaml: "file: list-as-a-key\n"
  facts/string-bad-variable.yaml: "file: string-bad-variable\n"
  facts/string-variable-with-a-sign.yaml: "file: string-variable-with-a-sign\n"
  facts/number-with-a-variable.yaml: "file: number-with-a-variable\n"
  facts/number-without-variables.yaml: "file: number-without-variables\n"
  facts/list-with-a-variable.yaml: "file: list-with-a-variable\n"
  facts/string-does-not-merge.yaml: "file: string-does-not-merge\n"
  facts/omap-middle-unread.yaml: "file: omap-middle-unread\n"
  facts/omap-middle-anchor.yaml: "file: omap-middle-anchor\n"
  facts/omap-in-omap.yaml: "file: omap-in-omap\n"
  facts/omap-last-is-read.yaml: "file: omap-last-is-read\n"
queries:
  - {name: hash, expect: found, args: [k, --facts, facts/hash.yaml]}
  - {name: elements-twice, expect: found, args: [k, --facts, facts/elements-twice.yaml]}
  - {name: elements-as-a-list, expect: found, args: [k, --facts, facts/elements-as-a-list.yaml]}
  - {name: odd-list, expect: error, args: [k, --facts, facts/odd-list.yaml]}
  - {name: elements-as-an-alias, expect: error, args: [k, --facts, facts/elements-as-an-alias.yaml]}
  - {name: tag-of-elements-ignored, expect: found, args: [k, --facts, facts/tag-of-elements-ignored.yaml]}
  - {name: other-key-unread, expect: found, args: [k, --facts, facts/other-key-unread.yaml]}
  - {name: anchor-unread, expect: found, args: [k, --facts, facts/anchor-unread.yaml]}
  - {name: variable-without-a-sign, expect: error, args: [k, --facts, facts/variable-without-a-sign.yaml]}
  - {name: list-as-a-key, expect: error, args: [k, --facts, facts/list-as-a-key.yaml]}
  - {name: string-bad-variable, expect: error, args: [k, --facts, facts/string-bad-variable.yaml]}
  - {name: string-variable-with-a-sign, expect: found, args: [k, --facts, facts/string-variable-with-a-sign.yaml]}
  - {name: number-with-a-variable, expect: error, args: [k, --facts, facts/number-with-a-variable.yaml]}
  - {name: number-without-variables, expect: found, args: [k, --facts, facts/number-without-variables.yaml]}
  - {name: list-with-a-variable, expect: found, args: [k, --facts, facts/list-with-a-variable.yaml]}
  - {name: string-does-not-merge, expect: error, args: [k, --facts, facts/string-does-not-merge.yaml]}
  - {name: omap-middle-unread, expect: found, args: [k, --facts, facts/omap-middle-unread.yaml]}
  - {name: omap-middle-anchor, expect: found, args: [k, --facts, facts/omap-middle-anchor.yaml]}
  - {name: omap-in-omap, expect: found, args: [k, --facts, facts/omap-in-omap.yaml]}
  - {name: omap-last-is-read, expect: error, args: [k, --facts, facts/omap-last-is-read.yaml]}
