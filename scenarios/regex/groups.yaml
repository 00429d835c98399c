format: 1
about: Groups may be named, referred to, called, tested and looked around.
files:
  data/common.yaml: |
    back-reference: "aa"
    back-reference-mismatch: "ab"
    named-reference: "éé"
    quoted-name: "aa"
    relative-reference: "aba"
    recursion: "(()())"
    recursion-mismatch: "(()"
    condition: "<a>"
    condition-mismatch: "<a!"
    look-behind: "bcd"
    look-behind-mismatch: "cd"
    negative-look-behind: "1x"
    negative-look-behind-mismatch: "12x"
    negative-look-ahead: "var"
    negative-look-ahead-mismatch: "tmpfs"
    absent: "<a-b>"
    absent-mismatch: "<a--b>"
queries:
  - {name: back-reference, args: [back-reference, --type, 'Pattern[/\A(.)\1\z/]'], expect: found}
  - {name: back-reference-mismatch, args: [back-reference-mismatch, --type, 'Pattern[/\A(.)\1\z/]'], expect: error}
  - {name: named-reference, args: [named-reference, --type, 'Pattern[/\A(?<c>.)\k<c>\z/]'], expect: found}
  - {name: quoted-name, args: [quoted-name, --type, 'Pattern[/\A(?''c''.)\k''c''\z/]'], expect: found}
  - {name: relative-reference, args: [relative-reference, --type, 'Pattern[/\A(a)(b)\k<-2>\z/]'], expect: found}
  - {name: recursion, args: [recursion, --type, 'Pattern[/\A(?<p>\((?:\g<p>)*\))\z/]'], expect: found}
  - {name: recursion-mismatch, args: [recursion-mismatch, --type, 'Pattern[/\A(?<p>\((?:\g<p>)*\))\z/]'], expect: error}
  - {name: condition, args: [condition, --type, 'Pattern[/\A(<)?a(?(1)>|!)\z/]'], expect: found}
  - {name: condition-mismatch, args: [condition-mismatch, --type, 'Pattern[/\A(<)?a(?(1)>|!)\z/]'], expect: error}
  - {name: look-behind, args: [look-behind, --type, 'Pattern[/(?<=a|bc)d/]'], expect: found}
  - {name: look-behind-mismatch, args: [look-behind-mismatch, --type, 'Pattern[/(?<=a|bc)d/]'], expect: error}
  - {name: negative-look-behind, args: [negative-look-behind, --type, 'Pattern[/(?<!\d{2})x/]'], expect: found}
  - {name: negative-look-behind-mismatch, args: [negative-look-behind-mismatch, --type, 'Pattern[/(?<!\d{2})x/]'], expect: error}
  - {name: negative-look-ahead, args: [negative-look-ahead, --type, 'Pattern[/\A(?!tmp)\w+/]'], expect: found}
  - {name: negative-look-ahead-mismatch, args: [negative-look-ahead-mismatch, --type, 'Pattern[/\A(?!tmp)\w+/]'], expect: error}
  - {name: absent, args: [absent, --type, 'Pattern[/\A<(?~--)>\z/]'], expect: found}
  - {name: absent-mismatch, args: [absent-mismatch, --type, 'Pattern[/\A<(?~--)>\z/]'], expect: error}
