format: 1
about: A lookup_options pattern that Ruby cannot compile fails every lookup.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: options chosen by a fact, path: "%{file}.yaml"}
      - {name: common, path: common.yaml}
  data/common.yaml: |
    k: "1"
  data/unclosed-group.yaml: "lookup_options: {'^(k': {convert_to: Integer}}\n"
  data/unopened-group.yaml: "lookup_options: {'^k)': {convert_to: Integer}}\n"
  data/unclosed-class.yaml: "lookup_options: {'^[k': {convert_to: Integer}}\n"
  data/unclosed-comment.yaml: "lookup_options: {'^k(?#a': {convert_to: Integer}}\n"
  data/reversed-range.yaml: "lookup_options: {'^[z-a]': {convert_to: Integer}}\n"
  data/range-to-a-shorthand.yaml: |
    lookup_options: {'^[a-\d]': {convert_to: Integer}}
  data/range-from-a-shorthand.yaml: |
    lookup_options: {'^[\w-.]': {convert_to: Integer}}
  data/nothing-to-repeat.yaml: "lookup_options: {'^(*k)': {convert_to: Integer}}\n"
  data/reversed-count.yaml: "lookup_options: {'^k{2,1}': {convert_to: Integer}}\n"
  data/huge-count.yaml: "lookup_options: {'^k{100001}': {convert_to: Integer}}\n"
  data/final-backslash.yaml: |
    lookup_options: {'^k\': {convert_to: Integer}}
  data/python-named-group.yaml: "lookup_options: {'^(?P<a>k)': {convert_to: Integer}}\n"
  data/dotall-option.yaml: "lookup_options: {'^(?s)k': {convert_to: Integer}}\n"
  data/negated-character-set-option.yaml: "lookup_options: {'^(?-u)k': {convert_to: Integer}}\n"
  data/unknown-property.yaml: |
    lookup_options: {'^\p{Nothing}': {convert_to: Integer}}
  data/unknown-group.yaml: |
    lookup_options: {'^k\1': {convert_to: Integer}}
  data/numbered-reference-beside-names.yaml: |
    lookup_options: {'^(?<a>k)\1': {convert_to: Integer}}
  data/variable-look-behind.yaml: "lookup_options: {'^(?<!a+)k': {convert_to: Integer}}\n"
  data/counted-look-behind.yaml: "lookup_options: {'^(?<!a{1,2})k': {convert_to: Integer}}\n"
  data/atomic-look-behind.yaml: "lookup_options: {'^(?<!(?>a))k': {convert_to: Integer}}\n"
  data/braced-hexadecimal.yaml: |
    lookup_options: {'^\x{6b}': {convert_to: Integer}}
  data/short-code-point.yaml: |
    lookup_options: {'^\u6b': {convert_to: Integer}}
  data/surrogate.yaml: |
    lookup_options: {'^\ud800': {convert_to: Integer}}
  data/half-a-character.yaml: |
    lookup_options: {'^\xC3k': {convert_to: Integer}}
  data/octal-past-a-byte.yaml: |
    lookup_options: {'^\400': {convert_to: Integer}}
  data/repeated-control.yaml: |
    lookup_options: {'^\c\ck': {convert_to: Integer}}
  facts/unclosed-group.yaml: "file: unclosed-group\n"
  facts/unopened-group.yaml: "file: unopened-group\n"
  facts/unclosed-class.yaml: "file: unclosed-class\n"
  facts/unclosed-comment.yaml: "file: unclosed-comment\n"
  facts/reversed-range.yaml: "file: reversed-range\n"
  facts/range-to-a-shorthand.yaml: "file: range-to-a-shorthand\n"
  facts/range-from-a-shorthand.yaml: "file: range-from-a-shorthand\n"
  facts/nothing-to-repeat.yaml: "file: nothing-to-repeat\n"
  facts/reversed-count.yaml: "file: reversed-count\n"
  facts/huge-count.yaml: "file: huge-count\n"
  facts/final-backslash.yaml: "file: final-backslash\n"
  facts/python-named-group.yaml: "file: python-named-group\n"
  facts/dotall-option.yaml: "file: dotall-option\n"
  facts/negated-character-set-option.yaml: "file: negated-character-set-option\n"
  facts/unknown-property.yaml: "file: unknown-property\n"
  facts/unknown-group.yaml: "file: unknown-group\n"
  facts/numbered-reference-beside-names.yaml: "file: numbered-reference-beside-names\n"
  facts/variable-look-behind.yaml: "file: variable-look-behind\n"
  facts/counted-look-behind.yaml: "file: counted-look-behind\n"
  facts/atomic-look-behind.yaml: "file: atomic-look-behind\n"
  facts/braced-hexadecimal.yaml: "file: braced-hexadecimal\n"
  facts/short-code-point.yaml: "file: short-code-point\n"
  facts/surrogate.yaml: "file: surrogate\n"
  facts/half-a-character.yaml: "file: half-a-character\n"
  facts/octal-past-a-byte.yaml: "file: octal-past-a-byte\n"
  facts/repeated-control.yaml: "file: repeated-control\n"
queries:
  - {name: unclosed-group, args: [k, --facts, facts/unclosed-group.yaml], expect: error}
  - {name: unopened-group, args: [k, --facts, facts/unopened-group.yaml], expect: error}
  - {name: unclosed-class, args: [k, --facts, facts/unclosed-class.yaml], expect: error}
  - {name: unclosed-comment, args: [k, --facts, facts/unclosed-comment.yaml], expect: error}
  - {name: reversed-range, args: [k, --facts, facts/reversed-range.yaml], expect: error}
  - {name: range-to-a-shorthand, args: [k, --facts, facts/range-to-a-shorthand.yaml], expect: error}
  - {name: range-from-a-shorthand, args: [k, --facts, facts/range-from-a-shorthand.yaml], expect: error}
  - {name: nothing-to-repeat, args: [k, --facts, facts/nothing-to-repeat.yaml], expect: error}
  - {name: reversed-count, args: [k, --facts, facts/reversed-count.yaml], expect: error}
  - {name: huge-count, args: [k, --facts, facts/huge-count.yaml], expect: error}
  - {name: final-backslash, args: [k, --facts, facts/final-backslash.yaml], expect: error}
  - {name: python-named-group, args: [k, --facts, facts/python-named-group.yaml], expect: error}
  - {name: dotall-option, args: [k, --facts, facts/dotall-option.yaml], expect: error}
  - {name: negated-character-set-option, args: [k, --facts, facts/negated-character-set-option.yaml], expect: error}
  - {name: unknown-property, args: [k, --facts, facts/unknown-property.yaml], expect: error}
  - {name: unknown-group, args: [k, --facts, facts/unknown-group.yaml], expect: error}
  - {name: numbered-reference-beside-names, args: [k, --facts, facts/numbered-reference-beside-names.yaml], expect: error}
  - {name: variable-look-behind, args: [k, --facts, facts/variable-look-behind.yaml], expect: error}
  - {name: counted-look-behind, args: [k, --facts, facts/counted-look-behind.yaml], expect: error}
  - {name: atomic-look-behind, args: [k, --facts, facts/atomic-look-behind.yaml], expect: error}
  - {name: braced-hexadecimal, args: [k, --facts, facts/braced-hexadecimal.yaml], expect: error}
  - {name: short-code-point, args: [k, --facts, facts/short-code-point.yaml], expect: error}
  - {name: surrogate, args: [k, --facts, facts/surrogate.yaml], expect: error}
  - {name: half-a-character, args: [k, --facts, facts/half-a-character.yaml], expect: error}
  - {name: octal-past-a-byte, args: [k, --facts, facts/octal-past-a-byte.yaml], expect: error}
  - {name: repeated-control, args: [k, --facts, facts/repeated-control.yaml], expect: error}
