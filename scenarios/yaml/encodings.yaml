format: 1
about: Data is UTF-8 without control characters, and any line ending will do.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: chosen by a fact, path: "%{file}.yaml", data_hash: yaml_data}
  data/crlf.yaml: "a: 1\r\nk: |\r\n  x\r\n  y\r\n"
  data/carriage-returns.yaml: "a: 1\rk: 2\r"
  data/next-line.yaml: "a: 1\u0085k: 2\n"
  data/line-separator.yaml: "k: \"a\u2028b\"\n"
  data/no-break-space.yaml: "k: \u00a01\n"
  data/tab-after-colon.yaml: "k:\t1\t\n"
  data/astral.yaml: "k: 😀\n"
  data/latin-1.yaml: {base64: azogMQojIGNhZukK}
  data/utf-16.yaml: {base64: '//5rADoAIAAxAAoA'}
  data/nul-byte.yaml: "k: 1\n\u0000"
  data/escape-character.yaml: "k: a\u001bb\n"
  data/overlong.yaml: {base64: azogwK8K}
  facts/crlf.yaml: "file: crlf\n"
  facts/carriage-returns.yaml: "file: carriage-returns\n"
  facts/next-line.yaml: "file: next-line\n"
  facts/line-separator.yaml: "file: line-separator\n"
  facts/no-break-space.yaml: "file: no-break-space\n"
  facts/tab-after-colon.yaml: "file: tab-after-colon\n"
  facts/astral.yaml: "file: astral\n"
  facts/latin-1.yaml: "file: latin-1\n"
  facts/utf-16.yaml: "file: utf-16\n"
  facts/nul-byte.yaml: "file: nul-byte\n"
  facts/escape-character.yaml: "file: escape-character\n"
  facts/overlong.yaml: "file: overlong\n"
queries:
  - {name: crlf, args: [k, --facts, facts/crlf.yaml], expect: found}
  - {name: carriage-returns, args: [k, --facts, facts/carriage-returns.yaml], expect: found}
  - {name: next-line, args: [k, --facts, facts/next-line.yaml], expect: found}
  - {name: line-separator, args: [k, --facts, facts/line-separator.yaml], expect: found}
  - {name: no-break-space, args: [k, --facts, facts/no-break-space.yaml], expect: found}
  - {name: tab-after-colon, args: [k, --facts, facts/tab-after-colon.yaml], expect: found}
  - {name: astral, args: [k, --facts, facts/astral.yaml], expect: found}
  - {name: latin-1, args: [k, --facts, facts/latin-1.yaml], expect: error}
  - {name: utf-16, args: [k, --facts, facts/utf-16.yaml], expect: error}
  - {name: nul-byte, args: [k, --facts, facts/nul-byte.yaml], expect: error}
  - {name: escape-character, args: [k, --facts, facts/escape-character.yaml], expect: error}
  - {name: overlong, args: [k, --facts, facts/overlong.yaml], expect: error}
