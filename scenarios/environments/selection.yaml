format: 1
about: The environment is the first folder of that name on the environmentpath.
files:
  data/common.yaml: "{k: [global], calls_down: \"%{lookup('own')}\"}"
  environments/production/hiera.yaml: "version: 5"
  environments/production/data/common.yaml: "{k: [production], own: production, calls_up: \"%{alias('k')}\"}"
  environments/Test_1/hiera.yaml: "{version: 5, hierarchy: [{name: a, path: '%{environment}.yaml'}]}"
  environments/Test_1/data/Test_1.yaml: "own: test"
  environments/with-dash/hiera.yaml: "version: 5"
  environments/bare/data/common.yaml: "own: not read"
  environments/linked: {link: production}
  environments/file: text
  environments/old/hiera.yaml: "{hierarchy: common}"
  environments/empty/hiera.yaml: ""
  environments/ruby/hiera.yaml: "{version: 5, hierarchy: [{name: a, hiera3_backend: eyaml}]}"
  environments/defaults/hiera.yaml: "{version: 5, default_hierarchy: []}"
  environments/broken/hiera.yaml: "version: ["
  more/production/hiera.yaml: "version: 5"
  more/production/data/common.yaml: "own: more"
  more/extra/hiera.yaml: "version: 5"
  more/extra/data/common.yaml: "own: extra"
queries:
  - {name: k, args: [k], expect: found}
  - {name: own, args: [own], expect: found}
  - {name: calls-down, args: [calls_down], expect: found}
  - {name: calls-up, args: [calls_up], expect: found}
  - {name: merged, args: [k, --merge, unique], expect: found}
  - {name: named, args: [own, --environment, Test_1], expect: found}
  - {name: no-short-flag, args: [own, "-E", Test_1], expect: error}
  - {name: missing, args: [k, --environment, none], expect: error}
  - {name: dash-in-name, args: [k, --environment, with-dash], expect: error}
  - {name: file, args: [k, --environment, file], expect: error}
  - {name: no-config, args: [own, --environment, bare], expect: miss}
  - {name: link, args: [own, --environment, linked], expect: found}
  - {name: version3, args: [k, --environment, old], expect: error}
  - {name: version3-under-warning, args: [k, --environment, old, --strict, warning], expect: found}
  - {name: empty-config, args: [k, --environment, empty], expect: error}
  - {name: hiera3-backend, args: [k, --environment, ruby], expect: error}
  - {name: default-hierarchy, args: [k, --environment, defaults], expect: error}
  - {name: broken-config, args: [k, --environment, broken], expect: error}
  - {name: first-folder-wins, args: [own, --environmentpath, "<root>/more:<root>/environments"], expect: found}
  - name: second-folder
    args: [own, --environmentpath, "<root>/environments:<root>/more", --environment, extra]
    expect: found
  - {name: missing-folder-is-skipped, args: [own, --environmentpath, "<root>/none:<root>/more"], expect: found}
  - {name: production-need-not-exist, args: [k, --environmentpath, <root>/data], expect: found}
  - {name: relative-folder, args: [own, --environmentpath, more], expect: found}
  - {name: folder-by-setting, args: [own, --environmentpath, "$codedir/more"], expect: found}
