format: 1
about: A long scalar is folded at a space past column 80, and a long key becomes an explicit one.
args: [--render-as, yaml]
files:
  data/common.yaml: |
    plain: "lorem ipsum dolor sit amet lorem ipsum dolor sit amet lorem ipsum dolor sit amet lorem ipsum dolor sit amet end"
    single-quoted: "lorem ipsum dolor sit amet lorem ipsum dolor sit amet lorem ipsum dolor sit amet lorem ipsum dolor sit amet end: x"
    double-quoted: "/lorem ipsum dolor sit amet lorem ipsum dolor sit amet lorem ipsum dolor sit amet lorem ipsum dolor sit amet end"
    double-spaces: "/lorem  ipsum  dolor  sit  amet  lorem  ipsum  dolor  sit  amet  lorem  ipsum  dolor  sit  amet  lorem  ipsum  dolor  sit  amet  end"
    no-spaces: "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"
    indented: {a: {b: ["lorem ipsum dolor sit amet lorem ipsum dolor sit amet lorem ipsum dolor sit amet lorem ipsum dolor sit amet end"]}}
    accents: "lörem ipsum dölör sit amet lörem ipsum dölör sit amet lörem ipsum dölör sit amet lörem ipsum dölör sit amet end"
    block-is-not-folded: "lorem ipsum dolor sit amet lorem ipsum dolor sit amet lorem ipsum dolor sit amet lorem ipsum dolor sit amet end\nb"
    key-of-128: {kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk: 1}
    key-of-129: {kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk: 1}
queries:
  - {name: plain, args: [plain], expect: found}
  - {name: single-quoted, args: [single-quoted], expect: found}
  - {name: double-quoted, args: [double-quoted], expect: found,
     oracles: {jruby: {expect: found, deviation: jruby-rendering, puppet: {contains: "\\ amet lorem ipsum dolor sit amet end\""}, ours: {outcome: found, contains: 'amet lorem ipsum dolor sit amet end"'}}}}
  - {name: double-spaces, args: [double-spaces], expect: found,
     oracles: {jruby: {expect: found, deviation: jruby-rendering, puppet: {contains: "\\  dolor  sit  amet  lorem  ipsum  dolor  sit  amet  end\""}, ours: {outcome: found, contains: "\\ dolor  sit  amet  lorem  ipsum  dolor  sit  amet  end\""}}}}
  - {name: no-spaces, args: [no-spaces], expect: found}
  - {name: indented, args: [indented], expect: found}
  - {name: accents, args: [accents], expect: found}
  - {name: block-is-not-folded, args: [block-is-not-folded], expect: found}
  - {name: key-of-128, args: [key-of-128], expect: found,
     oracles: {jruby: {expect: found, deviation: jruby-rendering, puppet: {contains: '? kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk'}, ours: {outcome: found, contains: 'kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk: 1'}}}}
  - {name: key-of-129, args: [key-of-129], expect: found}
