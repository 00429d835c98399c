format: 1
about: A type is written in the Puppet language, with its comments, escapes and names that ignore case.
files:
  data/common.yaml: |
    lookup_options:
      string_takes_k: {convert_to: '::String'}
      variant_missing_string_takes_k: {convert_to: 'Variant[Missing, String]'}
      variant_missing_name_1_string_takes_k: {convert_to: 'Variant[Missing::Name[1], String]'}
      missing_refuses_k: {convert_to: 'Missing'}
      parameters_after_colons: {convert_to: '::String[1]'}
    k: a
    number: 8
    escaped: "\t é$\\q'"
    quoted: it's\
    string_takes_k: "%{alias('k')}"
    variant_missing_string_takes_k: "%{alias('k')}"
    variant_missing_name_1_string_takes_k: "%{alias('k')}"
    missing_refuses_k: "%{alias('k')}"
    parameters_after_colons: a
queries:
  - {name: string-takes-k, args: [k, --type, 'STRING'], expect: found}
  - {name: string-takes-k-2, args: [string_takes_k], expect: found}
  - {name: variant-integer-a-number-or-string-takes-k, expect: found,
     args: [k, --type, "Variant[\n  Integer, # a number\n  /* or */ String,\n]"]}
  - {name: enum-t-s-u00e9-q-takes-escaped, args: [escaped, --type, 'Enum["\t\s\u00e9$\q\''"]'], expect: found}
  - {name: enum-u-61-takes-k, args: [k, --type, 'Enum["\u{61}"]'], expect: found}
  - {name: enum-it-s-takes-quoted, args: [quoted, --type, 'Enum[''it\''s\\'']'], expect: found}
  - {name: enum-a-takes-k, args: [k, --type, 'Enum[-a]'], expect: found}
  - {name: integer-010-010-takes-number, args: [number, --type, 'Integer[- 010, 010]'], expect: found}
  - {name: variant-missing-string-takes-k, args: [variant_missing_string_takes_k], expect: found}
  - {name: variant-missing-name-1-string-takes-k, args: [variant_missing_name_1_string_takes_k], expect: found}
  - {name: missing-refuses-k, args: [missing_refuses_k], expect: error}
  - {name: lower-case-name, args: [k, --type, 'string'], expect: error}
  - {name: blank-before-bracket, args: [k, --type, 'String [1]'], expect: error}
  - {name: no-closing-bracket, args: [k, --type, 'String[1'], expect: error}
  - {name: no-parameters, args: [k, --type, 'String[]'], expect: error}
  - {name: two-types, args: [k, --type, 'String String'], expect: error}
  - {name: leading-semicolon, args: [k, --type, ';String'], expect: error}
  - {name: parentheses, args: [k, --type, '(String)'], expect: error}
  - {name: open-comment, args: [k, --type, 'String /* a'], expect: error}
  - {name: open-quote, args: [k, --type, 'Enum[''a]'], expect: error}
  - {name: variable, args: [k, --type, 'Enum["${a}"]'], expect: error}
  - {name: reserved-word, args: [k, --type, 'Enum[a, if]'], expect: error}
  - {name: bad-octal, args: [k, --type, 'String[09]'], expect: error}
  - {name: negated-type, args: [k, --type, 'String[-Integer]'], expect: error}
  - {name: parameters-after-colons, args: [parameters_after_colons], expect: error}
