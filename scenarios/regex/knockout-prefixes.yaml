format: 1
about: A knockout prefix is a pattern after a caret, even when it starts with a quantifier.
args: [--merge, deep]
files:
  data/nodes/web01.example.com.yaml: |
    k: ["--a", "!b", "*c", "+d", "1e", "x\n--f"]
  data/common.yaml: |
    k: [a, b, c, d, e, f, "x\nf"]
queries:
  - {name: literal, args: [k, --knock-out-prefix=--], expect: found}
  - {name: star, args: [k, '--knock-out-prefix=*'], expect: found}
  - {name: plus, args: [k, '--knock-out-prefix=+'], expect: found}
  - {name: question-mark, args: [k, '--knock-out-prefix=?'], expect: found}
  - {name: escaped-star, args: [k, '--knock-out-prefix=\*'], expect: found}
  - {name: class, args: [k, '--knock-out-prefix=[!+]'], expect: found}
  - {name: shorthand, args: [k, '--knock-out-prefix=\d'], expect: found}
  - {name: alternatives, args: [k, '--knock-out-prefix=!|\+'], expect: found}
  - {name: counted, args: [k, '--knock-out-prefix=-{2}'], expect: found}
  - {name: dollar, args: [k, '--knock-out-prefix=$'], expect: found}
  - {name: unclosed-class, args: [k, '--knock-out-prefix=['], expect: error}
