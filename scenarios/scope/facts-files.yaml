format: 1
about: A facts file is JSON or YAML by its name, holds a hash, and has all four identity facts or none.
files:
  data/common.yaml: |
    k: "%{facts}"
  plain.json: '{"a": 1, "b": [true, 2.5], "c": {"d": "e"}}'
  plain.yml: "a: 1"
  json-in.yaml: '{"a": 1}'
  yaml-in.json: "a: 1"
  json-in.txt: '{"a": 1e2}'
  yaml-in.txt: "a: 1e2"
  neither.txt: "{a: ["
  empty.yaml: ""
  empty-hash.json: "{}"
  array.json: "[1]"
  string.yaml: "just text"
  only-hostname.yaml: "{hostname: a}"
  all-but-clientcert.yaml: "{hostname: a, domain: b, fqdn: a.b}"
  all-four.yaml: "{hostname: a, domain: b, fqdn: a.b, clientcert: a.b}"
  windows.yaml: "a: 1\r\nb: é\r\n"
  marked.yaml: "\uFEFFa: 1\nb: 2\n"
  marked.json: "\uFEFF{\"a\": 1}"
  symbol.yaml: "a: :b\n"
  date.yaml: "a: 2024-01-01"
  alias.yaml: "{a: &x [1], b: *x}"
  octal.yaml: "{mode: 0644, version: 8.10, on: off}"
  big.json: '{"a": 123456789012345678901234567890}'
  envelope-is-not-opened.json: '{"name": "web01", "values": {"a": 1}}'
  fact-named-facts.yaml: "{facts: 1}"
  fact-named-server-facts.yaml: "{server_facts: 1}"
  fact-named-name.yaml: "{name: x}"
  fact-named-title.yaml: "{title: x}"
  fact-named-module-name.yaml: "{module_name: x}"
  numeric-name.yaml: "{'1': x}"
  upper-case-name.yaml: "{Upper: x, with-dash: y, with.dot: z}"
queries:
  - {name: plain-json, args: [k, --facts, <root>/plain.json], expect: found}
  - {name: plain-yml, args: [k, --facts, <root>/plain.yml], expect: found}
  - {name: json-in-yaml, args: [k, --facts, <root>/json-in.yaml], expect: found}
  - {name: yaml-in-json, args: [k, --facts, <root>/yaml-in.json], expect: error}
  - {name: json-in-txt, args: [k, --facts, <root>/json-in.txt], expect: found}
  - {name: yaml-in-txt, args: [k, --facts, <root>/yaml-in.txt], expect: found}
  - {name: neither-txt, args: [k, --facts, <root>/neither.txt], expect: error}
  - {name: empty-yaml, args: [k, --facts, <root>/empty.yaml], expect: error}
  - {name: empty-hash-json, args: [k, --facts, <root>/empty-hash.json], expect: error}
  - {name: array-json, args: [k, --facts, <root>/array.json], expect: error}
  - {name: string-yaml, args: [k, --facts, <root>/string.yaml], expect: error}
  - {name: only-hostname-yaml, args: [k, --facts, <root>/only-hostname.yaml], expect: error}
  - {name: all-but-clientcert-yaml, args: [k, --facts, <root>/all-but-clientcert.yaml], expect: error}
  - {name: all-four-yaml, args: [k, --facts, <root>/all-four.yaml], expect: found}
  - {name: windows-yaml, args: [k, --facts, <root>/windows.yaml], expect: found}
  - {name: marked-yaml, args: [k, --facts, <root>/marked.yaml], expect: found}
  - {name: marked-json, args: [k, --facts, <root>/marked.json], expect: error}
  - {name: symbol-yaml, args: [k, --facts, <root>/symbol.yaml], expect: error}
  - {name: date-yaml, args: [k, --facts, <root>/date.yaml], expect: error}
  - {name: alias-yaml, args: [k, --facts, <root>/alias.yaml], expect: found}
  - {name: octal-yaml, args: [k, --facts, <root>/octal.yaml], expect: found}
  - {name: big-json, args: [k, --facts, <root>/big.json], expect: found}
  - {name: envelope-is-not-opened-json, args: [k, --facts, <root>/envelope-is-not-opened.json], expect: error}
  - {name: fact-named-facts-yaml, args: [k, --facts, <root>/fact-named-facts.yaml], expect: error}
  - {name: fact-named-server-facts-yaml, args: [k, --facts, <root>/fact-named-server-facts.yaml], expect: error}
  - {name: fact-named-name-yaml, args: [k, --facts, <root>/fact-named-name.yaml], expect: error}
  - {name: fact-named-title-yaml, args: [k, --facts, <root>/fact-named-title.yaml], expect: error}
  - {name: fact-named-module-name-yaml, args: [k, --facts, <root>/fact-named-module-name.yaml], expect: error}
  - {name: numeric-name-yaml, args: [k, --facts, <root>/numeric-name.yaml], expect: error}
  - {name: upper-case-name-yaml, args: [k, --facts, <root>/upper-case-name.yaml], expect: found}
  - {name: missing, args: [k, --facts, <root>/none.yaml], expect: error}
