format: 1
about: Under the float tag, a hexadecimal fraction needs an exponent, and an underscore needs decimal digits around it.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: chosen by a fact, path: "%{file}.yaml", data_hash: yaml_data}
  data/fraction.yaml: "k: !!float 0x1.8\n"
  data/fraction-and-exponent.yaml: "k: !!float 0x1.8p1\n"
  data/underscore.yaml: "k: !!float 0x1_0p1\n"
  data/underscore-before-a-letter.yaml: "k: !!float 0x1_ap1\n"
  data/underscore-in-the-fraction.yaml: "k: !!float 0x1.8_8p0\n"
  facts/fraction.yaml: "file: fraction\n"
  facts/fraction-and-exponent.yaml: "file: fraction-and-exponent\n"
  facts/underscore.yaml: "file: underscore\n"
  facts/underscore-before-a-letter.yaml: "file: underscore-before-a-letter\n"
  facts/underscore-in-the-fraction.yaml: "file: underscore-in-the-fraction\n"
queries:
  - {name: fraction, args: [k, --facts, facts/fraction.yaml], expect: error}
  - {name: fraction-and-exponent, args: [k, --facts, facts/fraction-and-exponent.yaml], expect: found}
  - {name: underscore, args: [k, --facts, facts/underscore.yaml], expect: found}
  - {name: underscore-before-a-letter, args: [k, --facts, facts/underscore-before-a-letter.yaml], expect: error,
     oracles: {jruby: {expect: found}}}
  - {name: underscore-in-the-fraction, args: [k, --facts, facts/underscore-in-the-fraction.yaml], expect: error,
     oracles: {jruby: {expect: found}}}
