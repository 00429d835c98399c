format: 1
about: >-
  A hash from types to formats picks the narrowest type that takes the value. Elements use their collection's
  string_formats.
files:
  data/common.yaml: |
    lookup_options:
      span: {convert_to: Timespan}
      version: {convert_to: SemVer}
      site: {convert_to: URI}
      integer_type: {convert_to: Type}
      map_in_data: {convert_to: 'Init[String]'}
      names_are_not_types: {convert_to: [String, {Integer: '%x'}]}
    number: 255
    digit: 7
    real: 1.5
    word: abc
    nothing: ~
    list: [255, abc, ~]
    numbers: [1, 2]
    nested: [10, [11, 12]]
    record: {a: 255, b: [1, 2]}
    numbered: {1: a, 2: b}
    span: 90
    version: 1.2.3
    site: https://example.com
    integer_type: Integer
    map_in_data: [255, {"%{alias('integer_type')}": '%x'}]
    names_are_not_types: 255
queries:
  - {name: own-type, call: string, with: {name: number, format: {Integer: '%x'}}, expect: found}
  - {name: other-type, call: string, with: {name: real, format: {Integer: '%x'}}, expect: found}
  - {name: wider-type, call: string, with: {name: real, format: {Numeric: '%.1e'}}, expect: found}
  - {name: narrowest-wins, expect: found,
     call: string, with: {name: digit, format: {Numeric: '%e', 'Integer[0, 9]': '%b', Integer: '%x'}}}
  - {name: range-does-not-take-it, expect: found,
     call: string, with: {name: number, format: {'Integer[0, 9]': '%b', Integer: '%x'}}}
  - {name: any-replaces-the-defaults, call: string, with: {name: real, format: {Any: '%p'}}, expect: found}
  - {name: pattern-before-enum, expect: found,
     call: string, with: {name: word, format: {'Enum[abc]': '%u', 'Pattern[/a/]': '%c'}}}
  - {name: variant, call: string, with: {name: word, format: {'Variant[Integer, String]': '%5s'}}, expect: found}
  - {name: optional, call: string, with: {name: nothing, format: {'Optional[Integer]': '%n'}}, expect: found}
  - {name: elements-ignore-the-top, call: string, with: {name: list, format: {Integer: '%x'}}, expect: found}
  - {name: element-formats, expect: found,
     call: string, with: {name: list, format: {Array: {format: '%a', string_formats: {Integer: '%#x', String: '%u'}}}}}
  - {name: separator, expect: found,
     call: string, with: {name: numbers, format: {Array: {format: '% a', separator: ' or '}}}}
  - {name: nested-collections, expect: found,
     call: string, with: {name: nested, format: {Array: {format: '%(a', separator: ';', string_formats: {Integer: '%x'}}}}}
  - {name: typed-array, call: string, with: {name: nested, format: {'Array[Integer]': '%<a'}}, expect: found,
     oracles: {jruby: {expect: found, deviation: jruby-number-and-time-text, puppet: {output: '"[10, [11, 12]]"'}, ours: {outcome: found, output: '"[10, <11, 12>]"'}}}}
  - {name: tuple-before-array, expect: found,
     call: string, with: {name: numbers, format: {'Array[Integer]': '%<a', 'Tuple[Any, Any]': '%(a'}}}
  - {name: key-separator, expect: found,
     call: string, with: {name: record, format: {Hash: {format: '%h', separator: '; ', separator2: ': '}}}}
  - {name: hash-and-array, call: string, with: {name: record, format: {Hash: '%#h', Array: '%(a'}}, expect: found}
  - {name: struct, expect: found,
     call: string, with: {name: record, format: {'Struct[{a => Integer, b => Array}]': '%<h'}}}
  - {name: typed-hash, call: string, with: {name: numbered, format: {'Hash[Integer, String]': '%(h'}}, expect: found}
  - {name: collection, call: string, with: {name: record, format: {Collection: '%|p'}}, expect: found}
  - {name: timespan, call: string, with: {name: span, format: {'Timespan[60]': '%d'}}, expect: found}
  - {name: semver, call: string, with: {name: version, format: {"SemVer['1.x']": '%8s'}}, expect: found}
  - {name: uri, call: string, with: {name: site, format: {'URI[{scheme => https}]': '%p'}}, expect: found}
  - {name: empty-map, call: string, with: {name: list, format: {}}, expect: found}
  - {name: no-format-key, call: string, with: {name: list, format: {Array: {separator: ';'}}}, expect: error}
  - {name: unknown-key, call: string, with: {name: list, format: {Array: {format: '%a', colour: red}}}, expect: error}
  - {name: wrong-letter, call: string, with: {name: word, format: {String: '%x'}}, expect: error}
  - {name: malformed-format, call: string, with: {name: word, format: {Integer: x}}, expect: error}
  - {name: map-in-data, args: [map_in_data], expect: found}
  - {name: names-are-not-types, args: [names_are_not_types], expect: error}
