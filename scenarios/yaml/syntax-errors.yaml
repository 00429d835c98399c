format: 1
about: A syntax error anywhere in the first document fails every key of the file.
files:
  hiera.yaml: |
    version: 5
    hierarchy:
      - {name: chosen by a fact, path: "%{file}.yaml", data_hash: yaml_data}
  data/unclosed-quote.yaml: |
    k: 1
    a: "text
  data/unclosed-list.yaml: |
    k: 1
    a: [1, 2
  data/tab-indentation.yaml: "k: 1\na:\n\tb: 1\n"
  data/uneven-indentation.yaml: |
    k: 1
    a:
        b: 1
      c: 2
  data/colon-in-plain-value.yaml: |
    k: 1
    a: b: c
  data/key-without-colon.yaml: |
    k: 1
    a
    b: 1
  data/unquoted-interpolation.yaml: |
    k: 1
    a: %{facts.hostname}
  data/at-sign.yaml: |
    k: 1
    a: @home
  data/backtick.yaml: |
    k: 1
    a: `date`
  data/unquoted-glob.yaml: |
    k: 1
    a: *.log
  data/unknown-escape.yaml: |
    k: 1
    a: "C:\data"
  data/surrogate-escape.yaml: |
    k: 1
    a: "\ud800"
  data/text-after-quote.yaml: |
    k: 1
    a: "b" c
  data/symbol-in-flow-list.yaml: |
    k: 1
    a: [:b]
  data/list-after-mapping.yaml: |
    k: 1
    - a
  data/conflict-marker.yaml: |
    k: 1
    <<<<<<< HEAD
    a: 1
  facts/unclosed-quote.yaml: "file: unclosed-quote\n"
  facts/unclosed-list.yaml: "file: unclosed-list\n"
  facts/tab-indentation.yaml: "file: tab-indentation\n"
  facts/uneven-indentation.yaml: "file: uneven-indentation\n"
  facts/colon-in-plain-value.yaml: "file: colon-in-plain-value\n"
  facts/key-without-colon.yaml: "file: key-without-colon\n"
  facts/unquoted-interpolation.yaml: "file: unquoted-interpolation\n"
  facts/at-sign.yaml: "file: at-sign\n"
  facts/backtick.yaml: "file: backtick\n"
  facts/unquoted-glob.yaml: "file: unquoted-glob\n"
  facts/unknown-escape.yaml: "file: unknown-escape\n"
  facts/surrogate-escape.yaml: "file: surrogate-escape\n"
  facts/text-after-quote.yaml: "file: text-after-quote\n"
  facts/symbol-in-flow-list.yaml: "file: symbol-in-flow-list\n"
  facts/list-after-mapping.yaml: "file: list-after-mapping\n"
  facts/conflict-marker.yaml: "file: conflict-marker\n"
queries:
  - {name: unclosed-quote, args: [k, --facts, facts/unclosed-quote.yaml], expect: error}
  - {name: unclosed-list, args: [k, --facts, facts/unclosed-list.yaml], expect: error}
  - {name: tab-indentation, args: [k, --facts, facts/tab-indentation.yaml], expect: error}
  - {name: uneven-indentation, args: [k, --facts, facts/uneven-indentation.yaml], expect: error}
  - {name: colon-in-plain-value, args: [k, --facts, facts/colon-in-plain-value.yaml], expect: error}
  - {name: key-without-colon, args: [k, --facts, facts/key-without-colon.yaml], expect: error}
  - {name: unquoted-interpolation, args: [k, --facts, facts/unquoted-interpolation.yaml], expect: error}
  - {name: at-sign, args: [k, --facts, facts/at-sign.yaml], expect: error}
  - {name: backtick, args: [k, --facts, facts/backtick.yaml], expect: error}
  - {name: unquoted-glob, args: [k, --facts, facts/unquoted-glob.yaml], expect: error}
  - {name: unknown-escape, args: [k, --facts, facts/unknown-escape.yaml], expect: error}
  - {name: surrogate-escape, args: [k, --facts, facts/surrogate-escape.yaml], expect: error}
  - {name: text-after-quote, args: [k, --facts, facts/text-after-quote.yaml], expect: error}
  - {name: symbol-in-flow-list, args: [k, --facts, facts/symbol-in-flow-list.yaml], expect: error}
  - {name: list-after-mapping, args: [k, --facts, facts/list-after-mapping.yaml], expect: error}
  - {name: conflict-marker, args: [k, --facts, facts/conflict-marker.yaml], expect: error}
