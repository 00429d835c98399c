format: 1
about: Constructs of Ruby's patterns that Oniguruma cannot be made to follow.
deviation: regex-engine-limits
files:
  data/common.yaml: "k: xaab\n"
queries:
  - {name: absent-of-a-fixed-length, args: [k, --type, 'Pattern[/\A(?~aab)b\z/]'], expect: found}
  - {name: absent-of-a-varying-length, args: [k, --type, 'Pattern[/\A(?~a+b)b\z/]'], expect: found,
     puppet: {output: '"xaab"'}, ours: {outcome: error, contains: wrong type}}
  - {name: capture-beside-a-nested-look-behind, args: [k, --type, 'Pattern[/(?<=(?<!x)(a))b/]'], expect: found,
     puppet: {output: '"xaab"'}, ours: {outcome: error, contains: look-behind}}
