format: 1
about: Only the number forms of RFC 8259 are read.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: chosen by a fact, path: "%{file}.json", data_hash: json_data}
  data/leading-zero.json: |
    {"k": 01}
  data/negative-leading-zero.json: |
    {"k": -01}
  data/plus-sign.json: |
    {"k": +1}
  data/minus-alone.json: |
    {"k": -}
  data/no-fraction.json: |
    {"k": 1.}
  data/no-whole-part.json: |
    {"k": .5}
  data/no-exponent.json: |
    {"k": 1e}
  data/signed-empty-exponent.json: |
    {"k": 1.5e+}
  data/two-points.json: |
    {"k": 1.2.3}
  data/hexadecimal.json: |
    {"k": 0x10}
  data/underscore.json: |
    {"k": 1_000}
  data/not-a-number.json: |
    {"k": NaN}
  data/infinity.json: |
    {"k": Infinity}
  data/negative-infinity.json: |
    {"k": -Infinity}
  facts/leading-zero.yaml: "file: leading-zero\n"
  facts/negative-leading-zero.yaml: "file: negative-leading-zero\n"
  facts/plus-sign.yaml: "file: plus-sign\n"
  facts/minus-alone.yaml: "file: minus-alone\n"
  facts/no-fraction.yaml: "file: no-fraction\n"
  facts/no-whole-part.yaml: "file: no-whole-part\n"
  facts/no-exponent.yaml: "file: no-exponent\n"
  facts/signed-empty-exponent.yaml: "file: signed-empty-exponent\n"
  facts/two-points.yaml: "file: two-points\n"
  facts/hexadecimal.yaml: "file: hexadecimal\n"
  facts/underscore.yaml: "file: underscore\n"
  facts/not-a-number.yaml: "file: not-a-number\n"
  facts/infinity.yaml: "file: infinity\n"
  facts/negative-infinity.yaml: "file: negative-infinity\n"
queries:
  - {name: leading-zero, args: [k, --facts, facts/leading-zero.yaml], expect: error}
  - {name: negative-leading-zero, args: [k, --facts, facts/negative-leading-zero.yaml], expect: error}
  - {name: plus-sign, args: [k, --facts, facts/plus-sign.yaml], expect: error}
  - {name: minus-alone, args: [k, --facts, facts/minus-alone.yaml], expect: error}
  - {name: no-fraction, args: [k, --facts, facts/no-fraction.yaml], expect: error}
  - {name: no-whole-part, args: [k, --facts, facts/no-whole-part.yaml], expect: error}
  - {name: no-exponent, args: [k, --facts, facts/no-exponent.yaml], expect: error}
  - {name: signed-empty-exponent, args: [k, --facts, facts/signed-empty-exponent.yaml], expect: error}
  - {name: two-points, args: [k, --facts, facts/two-points.yaml], expect: error}
  - {name: hexadecimal, args: [k, --facts, facts/hexadecimal.yaml], expect: error}
  - {name: underscore, args: [k, --facts, facts/underscore.yaml], expect: error}
  - {name: not-a-number, args: [k, --facts, facts/not-a-number.yaml], expect: error}
  - {name: infinity, args: [k, --facts, facts/infinity.yaml], expect: error}
  - {name: negative-infinity, args: [k, --facts, facts/negative-infinity.yaml], expect: error}
