format: 1
about: JRuby sorts the matches of a glob as whole paths, expands braces first, matches single bytes, and misses a folder with an accent.
files:
  folder-and-file.yaml: '{version: 5, hierarchy: [{name: all, glob: "**/*.yaml"}]}'
  dash-and-slash.yaml: '{version: 5, hierarchy: [{name: all, glob: "*/c.yaml"}]}'
  braces-below-wildcard.yaml: '{version: 5, hierarchy: [{name: all, glob: "*/{c,b}.yaml"}]}'
  one-character.yaml: '{version: 5, hierarchy: [{name: all, glob: "?.yaml"}]}'
  accented-folder.yaml: '{version: 5, hierarchy: [{name: all, glob: "*/b.yaml"}]}'
  escaped-slash.yaml: "{version: 5, hierarchy: [{name: all, glob: 'app\\/*'}]}"
  escaped-letter.yaml: "{version: 5, hierarchy: [{name: all, glob: '*/\\b.yaml'}]}"
  open-brace.yaml: '{version: 5, hierarchy: [{name: all, glob: "{z*"}]}'
  escaped-brace-first.yaml: "{version: 5, hierarchy: [{name: all, glob: '\\{z.{yml,yaml}'}]}"
  "data/{z.yaml": "k: [brace]"
  data/web.yaml: "k: [web]"
  data/web/tls.yaml: "k: [web/tls]"
  data/app/b.yaml: "k: [app/b]"
  data/app/c.yaml: "k: [app/c]"
  data/app-old/b.yaml: "k: [app-old/b]"
  data/app-old/c.yaml: "k: [app-old/c]"
  data/café/b.yaml: "k: [café/b]"
  data/z.yaml: "k: [z]"
  data/é.yaml: "k: [é]"
queries:
  - {name: folder-and-file, args: [k, --merge, unique, --hiera_config, <root>/folder-and-file.yaml], expect: found}
  - {name: dash-and-slash, args: [k, --merge, unique, --hiera_config, <root>/dash-and-slash.yaml], expect: found}
  - {name: braces-below-wildcard, args: [k, --merge, unique, --hiera_config, <root>/braces-below-wildcard.yaml], expect: found}
  - {name: one-character, args: [k, --merge, unique, --hiera_config, <root>/one-character.yaml], expect: found}
  - {name: accented-folder, args: [k, --merge, unique, --hiera_config, <root>/accented-folder.yaml, --default, none], expect: found}
  - {name: escaped-slash, args: [k, --merge, unique, --hiera_config, <root>/escaped-slash.yaml, --default, none], expect: found}
  - {name: escaped-letter, args: [k, --merge, unique, --hiera_config, <root>/escaped-letter.yaml, --default, none], expect: found}
  - {name: open-brace, args: [k, --merge, unique, --hiera_config, <root>/open-brace.yaml, --default, none], expect: found}
  - {name: escaped-brace-first, args: [k, --merge, unique, --hiera_config, <root>/escaped-brace-first.yaml, --default, none], expect: found}
