format: 1
about: Ruby regular expression constructs in a Pattern type; each is tried on a value that matches and one that does not.
deviation: ruby-regex-constructs
files:
  data/common.yaml: |
    property-yes: "abc"
    property-no: "123"
    negated-property-yes: "123"
    negated-property-no: "abc"
    linebreak-yes: "a\r\nb"
    linebreak-no: "ab"
    grapheme-yes: "e\u0301"
    grapheme-no: "ab"
    search-start-yes: "ab"
    search-start-no: "ba"
    keep-yes: "ab"
    keep-no: "b"
    subexpression-yes: "12"
    subexpression-no: "1a"
    intersection-yes: "xyz"
    intersection-no: "abc"
    nested-class-yes: "a1"
    nested-class-no: "b1"
    negated-shorthand-yes: "a-bz"
    negated-shorthand-no: "1-bz"
    nested-repeat-yes: "aaa"
    nested-repeat-no: "b"
    possessive-yes: "aab"
    possessive-no: "aa"
    atomic-yes: "abb"
    atomic-no: "ab"
    posix-yes: "\u00e9\u00df"
    posix-no: "\u00e91"
queries:
  - {name: property-yes-type-pattern, args: [property-yes, --type, 'Pattern[/\A\p{Alpha}+\z/]'], expect: found}
  - {name: property-no-type-pattern, args: [property-no, --type, 'Pattern[/\A\p{Alpha}+\z/]'], expect: error}
  - {name: negated-property-yes-type-pattern, args: [negated-property-yes, --type, 'Pattern[/\A\P{Alpha}+\z/]'], expect: found}
  - {name: negated-property-no-type-pattern, args: [negated-property-no, --type, 'Pattern[/\A\P{Alpha}+\z/]'], expect: error}
  - {name: linebreak-yes-type-pattern, args: [linebreak-yes, --type, 'Pattern[/\Aa\Rb\z/]'], expect: found}
  - {name: linebreak-no-type-pattern, args: [linebreak-no, --type, 'Pattern[/\Aa\Rb\z/]'], expect: error}
  - {name: grapheme-yes-type-pattern, args: [grapheme-yes, --type, 'Pattern[/\A\X\z/]'], expect: found}
  - {name: grapheme-no-type-pattern, args: [grapheme-no, --type, 'Pattern[/\A\X\z/]'], expect: error}
  - {name: search-start-yes-type-pattern, args: [search-start-yes, --type, 'Pattern[/\A\Gab\z/]'], expect: found}
  - {name: search-start-no-type-pattern, args: [search-start-no, --type, 'Pattern[/\A\Gab\z/]'], expect: error}
  - {name: keep-yes-type-pattern, args: [keep-yes, --type, 'Pattern[/\Aa\Kb\z/]'], expect: found}
  - {name: keep-no-type-pattern, args: [keep-no, --type, 'Pattern[/\Aa\Kb\z/]'], expect: error}
  - {name: subexpression-yes-type-pattern, args: [subexpression-yes, --type, 'Pattern[/\A(?<d>[0-9])\g<d>\z/]'], expect: found}
  - {name: subexpression-no-type-pattern, args: [subexpression-no, --type, 'Pattern[/\A(?<d>[0-9])\g<d>\z/]'], expect: error}
  - {name: intersection-yes-type-pattern, args: [intersection-yes, --type, 'Pattern[/\A[a-z&&[^aeiou]]+\z/]'], expect: found}
  - {name: intersection-no-type-pattern, args: [intersection-no, --type, 'Pattern[/\A[a-z&&[^aeiou]]+\z/]'], expect: error}
  - {name: nested-class-yes-type-pattern, args: [nested-class-yes, --type, 'Pattern[/\A[a[0-9]]+\z/]'], expect: found}
  - {name: nested-class-no-type-pattern, args: [nested-class-no, --type, 'Pattern[/\A[a[0-9]]+\z/]'], expect: error}
  - {name: negated-shorthand-yes-type-pattern, args: [negated-shorthand-yes, --type, 'Pattern[/\A[\D][\W][\S][\H]\z/]'], expect: found}
  - {name: negated-shorthand-no-type-pattern, args: [negated-shorthand-no, --type, 'Pattern[/\A[\D][\W][\S][\H]\z/]'], expect: error}
  - {name: nested-repeat-yes-type-pattern, args: [nested-repeat-yes, --type, 'Pattern[/\Aa**\z/]'], expect: found}
  - {name: nested-repeat-no-type-pattern, args: [nested-repeat-no, --type, 'Pattern[/\Aa**\z/]'], expect: error}
  - {name: possessive-yes-type-pattern, args: [possessive-yes, --type, 'Pattern[/\Aa++b\z/]'], expect: found}
  - {name: possessive-no-type-pattern, args: [possessive-no, --type, 'Pattern[/\Aa++b\z/]'], expect: error}
  - {name: atomic-yes-type-pattern, args: [atomic-yes, --type, 'Pattern[/\A(?>ab|a)b\z/]'], expect: found}
  - {name: atomic-no-type-pattern, args: [atomic-no, --type, 'Pattern[/\A(?>ab|a)b\z/]'], expect: error}
  - {name: posix-yes-type-pattern, args: [posix-yes, --type, 'Pattern[/\A[[:alpha:]]+\z/]'], expect: found}
  - {name: posix-no-type-pattern, args: [posix-no, --type, 'Pattern[/\A[[:alpha:]]+\z/]'], expect: error}
