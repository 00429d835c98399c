format: 1
about: A string with an inner newline is a literal block where YAML allows one.
args: [--render-as, yaml]
files:
  data/common.yaml: |
    two-lines: "a\nb"
    final-newline: "a\nb\n"
    kept-newlines: "a\nb\n\n"
    three-final-newlines: "a\n\n\n"
    newline-alone: "\n"
    leading-newline: "\na"
    leading-space: " a\nb"
    space-before-newline: "a \nb"
    final-space: "a\nb "
    tab: "a\n\tb"
    crlf: "a\r\nb\r\n"
    nested: {a: ["x\ny\n", {b: "x\ny"}]}
    kept-newlines-before-a-key: {a: "x\ny\n\n", b: 1}
    one-line-in-a-hash: {a: "x\n"}
    keyword-and-newline: "no\n"
queries:
  - {name: two-lines, args: [two-lines], expect: found}
  - {name: final-newline, args: [final-newline], expect: found}
  - {name: kept-newlines, args: [kept-newlines], expect: found,
     oracles: {jruby: {expect: found, deviation: jruby-rendering, puppet: {output: "--- |+\n  a\n  b\n"}, ours: {outcome: found, output: "--- |+\n  a\n  b\n\n..."}}}}
  - {name: three-final-newlines, args: [three-final-newlines], expect: found,
     oracles: {jruby: {expect: found, deviation: jruby-rendering, puppet: {output: "--- |+\n  a\n\n"}, ours: {outcome: found, output: "--- |+\n  a\n\n\n..."}}}}
  - {name: newline-alone, args: [newline-alone], expect: found}
  - {name: leading-newline, args: [leading-newline], expect: found}
  - {name: leading-space, args: [leading-space], expect: found}
  - {name: space-before-newline, args: [space-before-newline], expect: found}
  - {name: final-space, args: [final-space], expect: found}
  - {name: tab, args: [tab], expect: found}
  - {name: crlf, args: [crlf], expect: found}
  - {name: nested, args: [nested], expect: found}
  - {name: kept-newlines-before-a-key, args: [kept-newlines-before-a-key], expect: found,
     oracles: {jruby: {expect: found, deviation: jruby-rendering, puppet: {output: "---\na: |+\n  x\n  y\n\nb: 1"}, ours: {outcome: found, output: "---\na: |+\n  x\n  y\n\nb: 1\n..."}}}}
  - {name: one-line-in-a-hash, args: [one-line-in-a-hash], expect: found}
  - {name: keyword-and-newline, args: [keyword-and-newline], expect: found}
