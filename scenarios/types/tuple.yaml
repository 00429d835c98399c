format: 1
about: A Tuple types each position. With a size, its last type repeats and its later positions may be missing.
files:
  data/common.yaml: |
    empty: []
    one: [a]
    pair: [a, 1]
    swapped: [1, a]
    three: [a, 1, 2]
queries:
  - {name: tuple-string-integer-takes-pair, args: [pair, --type, 'Tuple[String, Integer]'], expect: found}
  - {name: tuple-string-integer-refuses-one, args: [one, --type, 'Tuple[String, Integer]'], expect: error}
  - {name: tuple-string-integer-refuses-swapped, args: [swapped, --type, 'Tuple[String, Integer]'], expect: error}
  - {name: tuple-string-integer-refuses-three, args: [three, --type, 'Tuple[String, Integer]'], expect: error}
  - {name: tuple-string-integer-1-takes-one, args: [one, --type, 'Tuple[String, Integer, 1]'], expect: found}
  - {name: tuple-string-integer-1-takes-three, args: [three, --type, 'Tuple[String, Integer, 1]'], expect: found}
  - {name: tuple-string-integer-1-refuses-empty, args: [empty, --type, 'Tuple[String, Integer, 1]'], expect: error}
  - {name: tuple-string-integer-1-2-refuses-three, args: [three, --type, 'Tuple[String, Integer, 1, 2]'], expect: error}
  - {name: tuple-string-optional-integer-refuses-one, expect: error,
     args: [one, --type, 'Tuple[String, Optional[Integer]]']}
  - {name: tuple-string-default-1-takes-empty, args: [empty, --type, 'Tuple[String, default, 1]'], expect: found}
  - {name: tuple-2-2-takes-swapped, args: [swapped, --type, 'Tuple[2, 2]'], expect: found}
  - {name: tuple-takes-three, args: [three, --type, 'Tuple'], expect: found}
  - {name: tuple-string-1-5-refuses-pair, args: [pair, --type, 'Tuple[String, 1.5]'], expect: error}
  - {name: tuple-a-refuses-one, args: [one, --type, 'Tuple[''a'']'], expect: error}
