format: 1
about: Any, Scalar, ScalarData, Numeric, Undef and Default each stand for a fixed set of kinds.
files:
  data/common.yaml: |
    lookup_options:
      regexp: {convert_to: Regexp}
      version: {convert_to: SemVer}
      span: {convert_to: Timespan}
      bytes: {convert_to: Binary}
    text: a
    number: 1
    real: 1.5
    flag: false
    nothing: ~
    list: [1]
    keyword: :default
    regexp: a
    version: 1.0.0
    span: 5
    bytes: YQ==
queries:
  - {name: any-takes-nothing, args: [nothing, --type, 'Any'], expect: found}
  - {name: any-takes-list, args: [list, --type, 'Any'], expect: found}
  - {name: scalar-takes-text, args: [text, --type, 'Scalar'], expect: found}
  - {name: scalar-takes-regexp, args: [regexp, --type, 'Scalar'], expect: found}
  - {name: scalar-takes-version, args: [version, --type, 'Scalar'], expect: found}
  - {name: scalar-takes-span, args: [span, --type, 'Scalar'], expect: found}
  - {name: scalar-refuses-nothing, args: [nothing, --type, 'Scalar'], expect: error}
  - {name: scalar-refuses-list, args: [list, --type, 'Scalar'], expect: error}
  - {name: scalar-refuses-bytes, args: [bytes, --type, 'Scalar'], expect: error}
  - {name: scalardata-takes-flag, args: [flag, --type, 'ScalarData'], expect: found}
  - {name: scalardata-takes-real, args: [real, --type, 'ScalarData'], expect: found}
  - {name: scalardata-refuses-regexp, args: [regexp, --type, 'ScalarData'], expect: error}
  - {name: numeric-takes-number, args: [number, --type, 'Numeric'], expect: found}
  - {name: numeric-takes-real, args: [real, --type, 'Numeric'], expect: found}
  - {name: numeric-refuses-text, args: [text, --type, 'Numeric'], expect: error}
  - {name: undef-takes-nothing, args: [nothing, --type, 'Undef'], expect: found}
  - {name: undef-refuses-flag, args: [flag, --type, 'Undef'], expect: error}
  - {name: default-takes-keyword, args: [keyword, --type, 'Default'], expect: found}
  - {name: default-refuses-text, args: [text, --type, 'Default'], expect: error}
  - {name: boolean-takes-flag, args: [flag, --type, 'Boolean'], expect: found}
  - {name: boolean-refuses-number, args: [number, --type, 'Boolean'], expect: error}
  - {name: boolean-false-takes-flag, args: [flag, --type, 'Boolean[false]'], expect: found}
  - {name: boolean-true-refuses-flag, args: [flag, --type, 'Boolean[true]'], expect: error}
