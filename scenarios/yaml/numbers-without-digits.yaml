format: 1
about: A scalar that has the shape of a number but no digits fails the whole file.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: chosen by a fact, path: "%{file}.yaml", data_hash: yaml_data}
  data/hexadecimal.yaml: "k: 0x_\n"
  data/binary.yaml: "k: 0b,\n"
  data/exponent.yaml: "k: .e+1\n"
  data/quoted.yaml: |
    k: "0x_"
  facts/hexadecimal.yaml: "file: hexadecimal\n"
  facts/binary.yaml: "file: binary\n"
  facts/exponent.yaml: "file: exponent\n"
  facts/quoted.yaml: "file: quoted\n"
queries:
  - {name: hexadecimal, args: [k, --facts, facts/hexadecimal.yaml], expect: error}
  - {name: binary, args: [k, --facts, facts/binary.yaml], expect: error}
  - {name: exponent, args: [k, --facts, facts/exponent.yaml], expect: error}
  - {name: quoted, args: [k, --facts, facts/quoted.yaml], expect: found}
