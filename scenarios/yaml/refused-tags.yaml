format: 1
about: A tag that builds a Ruby object, or does not fit its node, fails the whole file.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: chosen by a fact, path: "%{file}.yaml", data_hash: yaml_data}
  data/object.yaml: "k: !ruby/object:Foo {a: 1}\n"
  data/struct.yaml: "k: !ruby/struct {a: 1}\n"
  data/regexp.yaml: "k: !ruby/regexp /a/\n"
  data/range.yaml: "k: !ruby/range 1..2\n"
  data/range-mapping.yaml: "k: !ruby/range {begin: 1, end: 2}\n"
  data/class.yaml: "k: !ruby/class String\n"
  data/rational.yaml: "k: !ruby/object:Rational 1/2\n"
  data/exception.yaml: "k: !ruby/exception {message: a}\n"
  data/set.yaml: "k: !!set {a, b}\n"
  data/omap-mapping.yaml: "k: !!omap {a: 1}\n"
  data/omap-of-scalars.yaml: "k: !!omap [a]\n"
  data/hash-subclass.yaml: "k: !ruby/hash:Foo {a: 1}\n"
  data/array-subclass.yaml: "k: !ruby/array:Foo [1]\n"
  data/string-subclass.yaml: "k: !ruby/string:Foo a\n"
  data/string-mapping-without-text.yaml: "k: !!str {a: 1}\n"
  data/hash-with-scalar-elements.yaml: "k: !ruby/hash-with-ivars {elements: 1}\n"
  data/float-word.yaml: "k: !!float abc\n"
  data/float-boolean.yaml: "k: !!float yes\n"
  data/float-empty.yaml: |
    k: !!float ""
  data/undeclared-handle.yaml: "k: !e!foo a\n"
  facts/object.yaml: "file: object\n"
  facts/struct.yaml: "file: struct\n"
  facts/regexp.yaml: "file: regexp\n"
  facts/range.yaml: "file: range\n"
  facts/range-mapping.yaml: "file: range-mapping\n"
  facts/class.yaml: "file: class\n"
  facts/rational.yaml: "file: rational\n"
  facts/exception.yaml: "file: exception\n"
  facts/set.yaml: "file: set\n"
  facts/omap-mapping.yaml: "file: omap-mapping\n"
  facts/omap-of-scalars.yaml: "file: omap-of-scalars\n"
  facts/hash-subclass.yaml: "file: hash-subclass\n"
  facts/array-subclass.yaml: "file: array-subclass\n"
  facts/string-subclass.yaml: "file: string-subclass\n"
  facts/string-mapping-without-text.yaml: "file: string-mapping-without-text\n"
  facts/hash-with-scalar-elements.yaml: "file: hash-with-scalar-elements\n"
  facts/float-word.yaml: "file: float-word\n"
  facts/float-boolean.yaml: "file: float-boolean\n"
  facts/float-empty.yaml: "file: float-empty\n"
  facts/undeclared-handle.yaml: "file: undeclared-handle\n"
queries:
  - {name: object, args: [k, --facts, facts/object.yaml], expect: error}
  - {name: struct, args: [k, --facts, facts/struct.yaml], expect: error}
  - {name: regexp, args: [k, --facts, facts/regexp.yaml], expect: error}
  - {name: range, args: [k, --facts, facts/range.yaml], expect: error}
  - {name: range-mapping, args: [k, --facts, facts/range-mapping.yaml], expect: error}
  - {name: class, args: [k, --facts, facts/class.yaml], expect: error}
  - {name: rational, args: [k, --facts, facts/rational.yaml], expect: error}
  - {name: exception, args: [k, --facts, facts/exception.yaml], expect: error}
  - {name: set, args: [k, --facts, facts/set.yaml], expect: error}
  - {name: omap-mapping, args: [k, --facts, facts/omap-mapping.yaml], expect: error}
  - {name: omap-of-scalars, args: [k, --facts, facts/omap-of-scalars.yaml], expect: error}
  - {name: hash-subclass, args: [k, --facts, facts/hash-subclass.yaml], expect: error}
  - {name: array-subclass, args: [k, --facts, facts/array-subclass.yaml], expect: error}
  - {name: string-subclass, args: [k, --facts, facts/string-subclass.yaml], expect: error}
  - {name: string-mapping-without-text, args: [k, --facts, facts/string-mapping-without-text.yaml], expect: error}
  - {name: hash-with-scalar-elements, args: [k, --facts, facts/hash-with-scalar-elements.yaml], expect: error}
  - {name: float-word, args: [k, --facts, facts/float-word.yaml], expect: error}
  - {name: float-boolean, args: [k, --facts, facts/float-boolean.yaml], expect: error}
  - {name: float-empty, args: [k, --facts, facts/float-empty.yaml], expect: error}
  - {name: undeclared-handle, args: [k, --facts, facts/undeclared-handle.yaml], expect: error}
