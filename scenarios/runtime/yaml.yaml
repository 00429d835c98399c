format: 1
about: MRI and JRuby have different YAML parsers, and each accepts text that the other refuses.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: case, path: "%{facts.file}.yaml"}
  data/tab-after-colon.yaml: "k:\tv\n"
  data/tab-after-quotes.yaml: "k: 'v'\t# note\n"
  data/tab-before-list.yaml: "k:\t\n  - a\n"
  data/tab-in-brackets.yaml: "k: [a,\tb]\n"
  data/tab-after-plain.yaml: "k: a\tb\t# note\n"
  data/tab-continues-line.yaml: "k: a\n \tb\n"
  data/tab-starts-block.yaml: "k: |\n  \ta\n"
  data/empty-block-then-outer-key.yaml: "a:\n  b: |\nk: v\n"
  data/alias-as-key.yaml: "a: &x k\n*x: v\n"
  data/wide-anchor.yaml: "a: &x+y v\nk: *x+y\n"
  data/key-without-value.yaml: "k: {a:}\n"
  data/line-separator-escape.yaml: "k: \"\\L\"\n"
  data/surrogate-pair.yaml: "k: \"\\ud83d\\ude00\"\n"
  data/byte-order-mark.yaml: "\uFEFFa: 1\nk: v\n"
  data/latin-1.yaml: {base64: azogY2Fm6Qo=}
  facts/tab-after-colon.yaml: "file: tab-after-colon"
  facts/tab-after-quotes.yaml: "file: tab-after-quotes"
  facts/tab-before-list.yaml: "file: tab-before-list"
  facts/tab-in-brackets.yaml: "file: tab-in-brackets"
  facts/tab-after-plain.yaml: "file: tab-after-plain"
  facts/tab-continues-line.yaml: "file: tab-continues-line"
  facts/tab-starts-block.yaml: "file: tab-starts-block"
  facts/empty-block-then-outer-key.yaml: "file: empty-block-then-outer-key"
  facts/alias-as-key.yaml: "file: alias-as-key"
  facts/wide-anchor.yaml: "file: wide-anchor"
  facts/key-without-value.yaml: "file: key-without-value"
  facts/line-separator-escape.yaml: "file: line-separator-escape"
  facts/surrogate-pair.yaml: "file: surrogate-pair"
  facts/byte-order-mark.yaml: "file: byte-order-mark"
  facts/latin-1.yaml: "file: latin-1"
queries:
  - {name: tab-after-colon, args: [k, --facts, facts/tab-after-colon.yaml], expect: found, oracles: {jruby: {expect: error}}}
  - {name: tab-after-quotes, args: [k, --facts, facts/tab-after-quotes.yaml], expect: found, oracles: {jruby: {expect: error}}}
  - {name: tab-before-list, args: [k, --facts, facts/tab-before-list.yaml], expect: found, oracles: {jruby: {expect: error}}}
  - {name: tab-in-brackets, args: [k, --facts, facts/tab-in-brackets.yaml], expect: found, oracles: {jruby: {expect: error}}}
  - {name: tab-after-plain, args: [k, --facts, facts/tab-after-plain.yaml], expect: found}
  - {name: tab-continues-line, args: [k, --facts, facts/tab-continues-line.yaml], expect: found, oracles: {jruby: {expect: error}}}
  - {name: tab-starts-block, args: [k, --facts, facts/tab-starts-block.yaml], expect: error, oracles: {jruby: {expect: found}}}
  - {name: empty-block-then-outer-key, args: [k, --facts, facts/empty-block-then-outer-key.yaml], expect: found, oracles: {jruby: {expect: error}}}
  - {name: alias-as-key, args: [k, --facts, facts/alias-as-key.yaml], expect: found, oracles: {jruby: {expect: error}}}
  - {name: wide-anchor, args: [k, --facts, facts/wide-anchor.yaml], expect: error, oracles: {jruby: {expect: found}}}
  - {name: key-without-value, args: [k, --facts, facts/key-without-value.yaml], expect: error, oracles: {jruby: {expect: found}}}
  - {name: line-separator-escape, args: [k, --facts, facts/line-separator-escape.yaml], expect: found, oracles: {jruby: {expect: error}}}
  - {name: surrogate-pair, args: [k, --facts, facts/surrogate-pair.yaml], expect: error, oracles: {jruby: {expect: found}}}
  - {name: byte-order-mark, args: [k, --facts, facts/byte-order-mark.yaml], expect: miss, oracles: {jruby: {expect: found}}}
  - {name: latin-1, args: [k, --facts, facts/latin-1.yaml], expect: error, oracles: {jruby: {expect: found}}}
