format: 1
about: Constructs of Ruby's patterns that Oniguruma cannot be made to follow.
deviation: regex-engine-limits
files:
  data/common.yaml: "k: xaab\nsharp: sß\n"
queries:
  - {name: absent-of-a-fixed-length, args: [k, --type, 'Pattern[/\A(?~aab)b\z/]'], expect: found}
  - {name: absent-of-a-varying-length, args: [k, --type, 'Pattern[/\A(?~a+b)b\z/]'], expect: found,
     puppet: {output: '"xaab"'}, ours: {outcome: error, contains: unsupported regular expression}}
  - {name: capture-beside-a-nested-look-behind, args: [k, --type, 'Pattern[/(?<=(?<!x)(a))b/]'], expect: found,
     puppet: {output: '"xaab"'}, ours: {outcome: error, contains: look-behind}}
  - {name: reference-inside-its-group, args: [k, --type, 'Pattern[/(a|b\1)/]'], expect: found,
     puppet: {output: '"xaab"'}, ours: {outcome: error, contains: unsupported regular expression}}
  - {name: condition-inside-a-capture, args: [k, --type, 'Pattern[/(x)((?(1)a|b))/]'], expect: found,
     puppet: {output: '"xaab"'}, ours: {outcome: error, contains: unsupported regular expression}}
  - {name: call-in-a-look-behind, args: [k, --type, 'Pattern[/(a)(?<=\g<1>)/]'], expect: found,
     puppet: {output: '"xaab"'}, ours: {outcome: error, contains: unsupported regular expression}}
  - {name: empty-nested-look-behind, args: [k, --type, 'Pattern[/(?<!(?<!))/]'], expect: found,
     puppet: {output: '"xaab"'}, ours: {outcome: error, contains: unsupported regular expression}}
  - {name: folding-in-a-look-behind, args: [k, --type, 'Pattern[/(?i)(?<!é)a/]'], expect: found,
     puppet: {output: '"xaab"'}, ours: {outcome: error, contains: unsupported regular expression}}
  - {name: long-s, args: [k, --type, 'Pattern[/(?i)ſ|a/]'], expect: found,
     puppet: {output: '"xaab"'}, ours: {outcome: error, contains: unsupported regular expression}}
  - {name: negated-set-in-an-inner-class, args: [k, --type, 'Pattern[/[a[^\D]]/]'], expect: found,
     puppet: {output: '"xaab"'}, ours: {outcome: error, contains: unsupported regular expression}}
  - {name: letters-that-make-ligatures, args: [sharp, --type, 'Pattern[/(?i)sss/]'], expect: found,
     puppet: {output: '"sß"'}, ours: {outcome: error, contains: unsupported regular expression}}
