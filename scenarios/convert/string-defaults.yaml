format: 1
about: Without a format a scalar prints plainly, a Float with six places, and a collection as Puppet source.
files:
  data/common.yaml: |
    lookup_options:
      integer: {convert_to: String}
      real: {convert_to: String}
      huge_real: {convert_to: String}
      boolean: {convert_to: String}
      undef: {convert_to: String}
      keyword: {convert_to: String}
      array: {convert_to: String}
      hash: {convert_to: String}
      control_characters: {convert_to: String}
      default_format: {convert_to: [String, !ruby/symbol default]}
      too_long: {convert_to: 'String[1, 2]'}
    integer: -12
    real: 1.5
    huge_real: 1.0e+20
    boolean: false
    undef: ~
    keyword: :default
    array: [1, 2.5, a, ~, true, [], {}]
    hash: {a: {b: [c]}, 1: "it's"}
    control_characters: ["a\tb\n", "$x\e"]
    default_format: 1.5
    too_long: 123
queries:
  - {name: integer, args: [integer], expect: found}
  - {name: real, args: [real], expect: found}
  - {name: huge-real, args: [huge_real], expect: found}
  - {name: boolean, args: [boolean], expect: found}
  - {name: undef, args: [undef], expect: found}
  - {name: keyword, args: [keyword], expect: found}
  - {name: array, args: [array], expect: found}
  - {name: hash, args: [hash], expect: found}
  - {name: control-characters, args: [control_characters], expect: found}
  - {name: default-format, args: [default_format], expect: found}
  - {name: too-long, args: [too_long], expect: error}
