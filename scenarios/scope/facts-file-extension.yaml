format: 1
about: The extension decides how a facts file is read, even if its text is both JSON and YAML. Without one, JSON comes first.
files:
  both.yaml: "{\"size\": 1e3}\n"
  both.yml: "{\"size\": 1e3}\n"
  both.json: "{\"size\": 1e3}\n"
  both: "{\"size\": 1e3}\n"
  data/common.yaml: "k: \"%{size}\"\n"
queries:
  - {name: yaml, expect: found, args: [k, --facts, <root>/both.yaml]}
  - {name: yml, expect: found, args: [k, --facts, <root>/both.yml]}
  - {name: json, expect: found, args: [k, --facts, <root>/both.json]}
  - {name: none, expect: found, args: [k, --facts, <root>/both]}
