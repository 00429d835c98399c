format: 1
about: Places where Ruby's engine departs from the plain meaning of a pattern, or stays quick where others do not.
files:
  data/common.yaml: |
    dot-after-a-boundary: " b"
    dot-after-a-boundary-in-long-text: "                                                                                                                                                                                                                                                                                                            b"
    non-word-class-on-ascii: "password"
    non-word-class-on-other-text: "ssé"
    word-class-and-long-s: "ſ"
    non-space-class-on-ascii: "ss"
    latin-1-in-a-look-behind: "Àx"
    uneven-group-in-a-look-behind: "x"
    uneven-group-fills-a-look-behind: "bcx"
    three-branches: "ab"
    one-branch: "ba"
    octal-before-a-quantifier: "aa"
    nested-loops: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab"
    unix-path: "/aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa\nb"
queries:
  - {name: dot-after-a-boundary, expect: error, args: [dot-after-a-boundary, --type, 'Pattern[/\b.*b/]']}
  - {name: dot-after-a-boundary-in-long-text, expect: error, args: [dot-after-a-boundary-in-long-text, --type, 'Pattern[/\b.*b/]']}
  - {name: non-word-class-on-ascii, expect: error, args: [non-word-class-on-ascii, --type, 'Pattern[/(?i)[\W_]/]']}
  - {name: non-word-class-on-other-text, expect: found, args: [non-word-class-on-other-text, --type, 'Pattern[/(?i)\A[\W]+\z/]']}
  - {name: word-class-and-long-s, expect: error, args: [word-class-and-long-s, --type, 'Pattern[/(?i)[\w]/]']}
  - {name: non-space-class-on-ascii, expect: error, args: [non-space-class-on-ascii, --type, 'Pattern[/(?i)\A[\S]\z/]']}
  - {name: latin-1-in-a-look-behind, expect: error, args: [latin-1-in-a-look-behind, --type, 'Pattern[/(?i)(?<=[bà-ê])x/]']}
  - {name: uneven-group-in-a-look-behind, expect: error, args: [uneven-group-in-a-look-behind, --type, 'Pattern[/(?<=(?:a|bc)d|)x/]']}
  - {name: uneven-group-fills-a-look-behind, expect: found, args: [uneven-group-fills-a-look-behind, --type, 'Pattern[/(?<=(?:a|bc))x/]']}
  - {name: three-branches, expect: error, args: [three-branches, --type, 'Pattern[/(a)(?(1)b|c|d)/]']}
  - {name: one-branch, expect: found, args: [one-branch, --type, 'Pattern[/(x?)(?(1)\1[bc])a/]']}
  - {name: octal-before-a-quantifier, expect: found, args: [octal-before-a-quantifier, --type, 'Pattern[/\A\141+\z/]']}
  - {name: nested-loops, expect: error, args: [nested-loops, --type, 'Pattern[/\A(a+)+\z/]'], oracles: {jruby: {no_answer: It backtracks without end.}, puppet7: {no_answer: Ruby 3.1 backtracks without end.}}}
  - {name: unix-path, expect: error, args: [unix-path, --type, 'Pattern[/\A\/([^\n\/\0]+\/*)*\z/]'],
     oracles: {jruby: {no_answer: It backtracks without end.}, puppet7: {no_answer: Ruby 3.1 backtracks without end.}}}
