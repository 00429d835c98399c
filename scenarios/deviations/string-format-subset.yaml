format: 1
about: String conversions with a type map, the indenting flag and a precision on %a.
deviation: string-format-subset
files:
  data/common.yaml: |
    lookup_options:
      map: {convert_to: [String, {Integer: "%x"}]}
      array: {convert_to: [String, "%#a"]}
      hash: {convert_to: [String, "%#h"]}
      lower: {convert_to: [String, "%.2a"]}
      upper: {convert_to: [String, "%.2A"]}
    map: 255
    array: [1, [2, 3], {a: 4}]
    hash: {a: 1, b: {c: 2}}
    lower: 1.2345
    upper: 1.2345
queries:
  - {name: map, args: [map], expect: error}
  - {name: array, args: [array], expect: found}
  - {name: hash, args: [hash], expect: found}
  - {name: lower, args: [lower], expect: found}
  - {name: upper, args: [upper], expect: found}
